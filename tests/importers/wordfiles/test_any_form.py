"""Random books, written in each form, come back whole or are asked about."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from gridpress.engine.words.pool_files.reader import parse_pool
from gridpress.importers.wordfiles.questions import Question
from gridpress.importers.wordfiles.reader import read_word_file
from support.wordfiles import answered, as_csv, book_of, save

WORDS = """comet, planet, sea horse, T-rex, o'clock, café, merry-go-round, name, answer, garden,
    ice cream, otter, Paris, lobster, theme, none, great, enjoy, x-ray, piñata, violin, glacier"""
TITLES = ["Ocean Life", "Narnia", "Week 2", "At the Zoo", "Birds"]
OPENINGS = ["A small", "It has", "The largest", "Found in", "What we call", "Where", "Never a"]
NOUNS = [
    "animal",
    "tail",
    "green fields",
    "Mars",
    "1,000 stars",
    "the king's hat",
    "well-known art",
]
ENDINGS = ["", "", "", ".", "?", ", such as Venus", ", soft and sly", ": a pet", " - or not"]
ENDINGS += [" (informal)", "; also a verb", ' called "Rex"']

words = st.sampled_from([word.strip() for word in WORDS.split(",")])
clues = st.tuples(*map(st.sampled_from, (OPENINGS, NOUNS, ENDINGS))).map(
    "{0[0]} {0[1]}{0[2]}".format
)
pairs = st.tuples(words, clues)
lists = st.lists(pairs, min_size=5, max_size=9, unique_by=(lambda p: p[0], lambda p: p[1]))
cases = st.sampled_from([str, str.upper, str.capitalize])

MARKS = ["\t", ": ", ":", " - ", " – ", "—", "---", " = ", "=", " | ", "|", "; ", ";", ", ", ","]
MARKS += [" -> ", " → ", " => ", " :: ", " ~ ", " / ", "/////", " ... ", "    ", " # "]
LINES = [f"{{word}}{mark}{{clue}}" for mark in MARKS]
LINES += ["{word} ({clue})", "{word} [{clue}]", "'{word}', '{clue}'", "('{word}', '{clue}'),"]
LINES += ["{n}. {word}: {clue}", "{n}) {word} - {clue}", "• {word}: {clue}", "{n}.\t{word}\t{clue}"]
LINES += ["{n}. **{word}** – {clue}", "- **{word}:** {clue}", "* **{word}** {clue}"]
LINES += ["{word}\n{clue}", "{word}\n{clue}\n", "{n}. **{word}**\n   - Clue: {clue}"]
LINES += ["Word: {word}\nClue: {clue}\n", "Q: {clue}\nA: {word}", "{clue}\n{word}\n"]
LINES += ["{clue}\t{word}", "{clue} = {word}", "{n}. {clue} - Answer: {word}"]
# A pool is one list, and has no flags to answer a question with.
POOL_LINES = [form for form in LINES if form.index("{word}") < form.index("{clue}")]
HEADINGS = ["# {}", "**{}**", "{}:", 'Title: "{}"']
CHAT = "Sure! Here are the words, with clues:\n\n{}\nLet me know if you need more, or fewer!\n"
# The lists are short as they are, and shrinking one takes minutes.
FEW = settings(max_examples=8, phases=[Phase.explicit, Phase.generate])


def written(rows, form):
    typed = (form.format(word=word, clue=clue, n=n) for n, (word, clue) in enumerate(rows, 1))
    return "".join(f"{line}\n" for line in typed)


def assert_whole_or_asked(path, book):
    """A question must offer an answer that gives the book."""
    try:
        readings = [read_word_file(path)]
    except Question as question:
        readings = [answered(path, answer) for answer in question.answers]
    assert book in map(book_of, readings), path.read_text(encoding="utf-8")


def cased(rows, case):
    return [(case(word), clue) for word, clue in rows]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("forms")


@pytest.mark.slow
@pytest.mark.parametrize("form", LINES)
@FEW
@given(rows=lists, case=cases, around=st.sampled_from(["{}", CHAT]), suffix=st.sampled_from("tc"))
def test_one_list(folder, form, rows, case, around, suffix):
    rows = cased(rows, case)
    path = folder / ("a.txt" if suffix == "t" else "a.csv")
    assert_whole_or_asked(save(path, around.format(written(rows, form))), {"A": rows})


@pytest.mark.slow
@pytest.mark.parametrize("heading", HEADINGS)
@settings(FEW, max_examples=40)
@given(
    book=st.dictionaries(st.sampled_from(TITLES), lists, min_size=2, max_size=3),
    form=st.sampled_from(LINES),
)
def test_lists_under_headings(folder, heading, book, form):
    text = "\n".join(f"{heading.format(one)}\n{written(book[one], form)}" for one in book)
    assert_whole_or_asked(save(folder / "a.txt", text), book)


@pytest.mark.parametrize("header", [None, ("word", "clue"), ("Term", "Definition")])
@pytest.mark.parametrize("delimiter", ",;\t")
@FEW
@given(rows=lists, case=cases, step=st.sampled_from([1, -1]), quoted=st.booleans())
def test_tables(folder, header, delimiter, rows, case, step, quoted):
    rows = cased(rows, case)
    table = [row[::step] for row in ([header, *rows] if header else rows)]
    bare = "".join(delimiter.join(row) + "\n" for row in table)
    text = as_csv(table, delimiter=delimiter) if quoted else bare
    assert_whole_or_asked(save(folder / "a.csv", text), {"A": rows})


@settings(FEW, max_examples=60)
@given(rows=lists, form=st.sampled_from(POOL_LINES), name=st.sampled_from(["a.txt", "a.csv"]))
def test_pools(folder, rows, form, name):
    pool = parse_pool(written(rows, form), folder / name)
    assert [(row.text, row.clue) for row in pool.rows] == rows
