import pytest

from gridpress.engine.problems import InputError
from gridpress.importers.wordfiles.reader import read_word_file
from support.wordfiles import SAVES, THEMES, save, themes_of

WORDS = [word for words in THEMES.values() for word in words]


def lines(words, pattern="{word}"):
    return "".join(
        pattern.format(word=word, n=n, a=chr(96 + n)) + "\n" for n, word in enumerate(words, 1)
    )


ITEMS = ["{n}. {word}", "{n}) {word}", "{n}.{word}", "({n}) {word}", "{n} - {word}", "{n}: {word}"]
ITEMS += ["{n}\t{word}", "{n}.\t{word}", "{n} {word}", "{a}) {word}", "{a}. {word}", "- {word}"]
ITEMS += ["* {word}", "• {word}", "•\t{word}", "- [ ] {word}", "{word},", "{word};", '"{word}",']
ITEMS += ["“{word}”", "{n}. **{word}**", "  {word}\xa0 ", "{word}\n", "{word}"]
LISTS = [lines(WORDS, item) for item in ITEMS]
LISTS += [separator.join(WORDS) for separator in (",", ", ", "; ", "\t", " | ")]
LISTS += [", ".join(WORDS[:-1]) + f", and {WORDS[-1]}."]
LISTS += [end.join(", ".join(WORDS[n : n + 5]) for n in range(0, 21, 5)) for end in ("\n", ",\n")]
LISTS += [lines(WORDS[:9]) + "\n" + lines(WORDS[9:])]


@pytest.mark.parametrize("text", LISTS)
def test_one_list(tmp_path, text):
    assert themes_of(save(tmp_path / "week_one.txt", text)) == {"Week One": WORDS}
    titled = save(tmp_path / "week_one.txt", f"Our spelling list\n\n{text}")
    assert themes_of(titled) == {"Our spelling list": WORDS}


@pytest.mark.parametrize("title", ["# Mix\n", "Mix:\n", "Mix\n===\n", "Mix\n\n", "Title: Mix\n"])
def test_a_title_names_the_list(tmp_path, title):
    assert themes_of(save(tmp_path / "a.txt", title + lines(WORDS))) == {"Mix": WORDS}


@pytest.mark.parametrize(
    "words",
    [
        ["Earth, Wind & Fire", "Abba", "Queen", "Blondie", "Chic"],
        ["7 Up", "1. FC Köln", "3.5 Inch", "C. S. Lewis", "J. Lo", "#1 Hit"],
        ["Apple", "banana", "cherry", "damson", "elder", "fig"],
        ["NASA", "rocket", "orbit", "comet", "DVD", "moon", "star", "sun"],
        ["Excel", "Word", "Outlook", "Teams", "Access"],
        ["Star Wars: A New Hope", "Jaws", "Alien: Covenant", "Rocky", "Grease"],
        ["shopping list", "basket", "till", "queue", "coupon"],
        ['12" Single', '"Weird Al" Yankovic', "Rock 'n' Roll", "'Tis", "Jr."],
        ["Cat"],
    ],
)
def test_entries_are_not_taken_for_numbering_titles_or_separators(tmp_path, words):
    assert themes_of(save(tmp_path / "a.txt", lines(words))) == {"A": words}


HEADINGS = [
    *((head, "{word}", gap) for head in ("# {}", "{}:", "[{}]", "**{}**") for gap in ("", "\n")),
    *(
        (head, "{word}", "\n")
        for head in ("== {} ==", "{}\n-----", "Theme: {}", "{}\n", "## 1. {}")
    ),
    *(("{}", item, gap) for item in ("- {word}", "{n}. {word}") for gap in ("", "\n")),
    *(("{}", item, "") for item in ("  {word}", "\t{word}")),
    ("### {}\n", "{n}. {word}", "\n---\n\n"),
    ("{}:", "{n}.\t{word}", "\n"),
    ("1. {}", "   - {word}", ""),
]
BOOKS = [
    gap.join(f"{head.format(theme)}\n{lines(words, item)}" for theme, words in THEMES.items())
    for head, item, gap in HEADINGS
]
BOOKS += [
    "".join(pattern.format(theme, ", ".join(words)) for theme, words in THEMES.items())
    for pattern in (
        "{}: {}\n",
        "{}\n{}\n",
        "{}\n{}\n\n",
        "# {}\n{}\n",
        "- **{}:** {}\n",
        "{} - {}\n",
    )
]


@pytest.mark.parametrize("text", BOOKS)
def test_lists_under_headings(tmp_path, text):
    for name, encode in SAVES.items():
        assert themes_of(save(tmp_path / "a.txt", encode(text))) == THEMES, name
    assert themes_of(tmp_path / "a.txt", layout="headings") == THEMES
    for title in ("My Book", "# My Book"):
        titled = save(tmp_path / "a.txt", f"{title}\n\n{text}")
        assert themes_of(titled) == THEMES
        assert read_word_file(titled).title == "My Book"


@pytest.mark.parametrize(("case", "gap"), [(str.lower, "\n"), (str.upper, "\n")])
def test_headings_typed_unlike_their_words(tmp_path, case, gap):
    themes = {theme: list(map(case, words)) for theme, words in THEMES.items()}
    text = gap.join(lines([theme, *words]) for theme, words in themes.items())
    assert themes_of(save(tmp_path / "a.txt", text)) == themes


def test_headings_in_capitals_need_no_empty_lines(tmp_path):
    themes = {theme.upper(): words for theme, words in THEMES.items()}
    text = "".join(lines([theme, *words]) for theme, words in themes.items())
    assert themes_of(save(tmp_path / "a.txt", text)) == themes


def test_blocks_that_may_or_may_not_have_headings_name_both_options(tmp_path):
    path = save(tmp_path / "a.txt", "\n".join(lines([t, *words]) for t, words in THEMES.items()))
    with pytest.raises(InputError, match=r'"Museum" may be a heading(.|\n)*--layout list'):
        read_word_file(path)
    assert themes_of(path, layout="headings") == THEMES
    assert len(themes_of(path, layout="list")["A"]) == len(WORDS) + len(THEMES)


def test_words_above_the_first_heading_are_kept(tmp_path):
    path = save(tmp_path / "misc.txt", "owl\nbat\n# Pets\ndog\n# Empty\n# Farm\ncow\n")
    assert themes_of(path) == {"Misc": ["owl", "bat"], "Pets": ["dog"], "Farm": ["cow"]}
    (warning,) = read_word_file(path).warnings
    assert (warning.where, warning.message) == (f"{path}:5", '"Empty" has no words under it.')


def test_a_markdown_table(tmp_path):
    text = "| Theme | Word |\n|---|:---:|\n| Pets | Dog |\n| Farm | Cow |\n"
    assert themes_of(save(tmp_path / "a.md", text)) == {"Pets": ["Dog"], "Farm": ["Cow"]}
