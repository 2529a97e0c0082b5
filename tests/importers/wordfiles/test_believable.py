"""A file is read in a believable way or asked about, and each of its cells is accounted for."""

from pathlib import Path

import pytest

import gridpress
from gridpress.engine.problems import InputError
from gridpress.importers.wordfiles import puzzles
from gridpress.importers.wordfiles.questions import Question
from gridpress.importers.wordfiles.reader import read_word_file
from support.wordfiles import answered, book_of, save, save_workbook, themes_of

CASES = Path(__file__).with_name("cases")
SPACE = [
    ("comet", "An icy visitor with a tail"),
    ("planet", "A large body, such as Mars, that orbits a star"),
    ("galaxy", "Billions of stars, held together"),
    ("meteor", "A shooting star"),
    ("crater", "A bowl left by an impact"),
    ("rocket", "It carries a crew into space"),
    ("orbit", "The path round a star"),
    ("eclipse", "The Moon hides the Sun"),
    ("nebula", "A cloud of gas and dust"),
]
FRENCH = [("chien", "dog"), ("maison", "house"), ("fromage", "cheese"), ("voiture", "car")]


def only_list(path, **options):
    (rows,) = book_of(read_word_file(path, **options)).values()
    return rows


def asked(path):
    with pytest.raises(Question) as asking:
        read_word_file(path)
    return asking.value


def unused(read):
    return [one.subject for one in read.warnings if one.check == "cell-unused"]


def lines(form, pairs=SPACE):
    return "".join(form.format(*pair, n=n) + "\n" for n, pair in enumerate(pairs, 1))


@pytest.mark.parametrize(
    ("name", "mark"),
    [("clues-with-commas.txt", ", "), ("clues-dashes.txt", "---"), ("translations.txt", "\t")],
)
def test_each_line_is_a_word_and_its_whole_clue(name, mark):
    typed = (CASES / name).read_text(encoding="utf-8").splitlines()
    assert only_list(CASES / name) == [tuple(line.split(mark, 1)) for line in typed]
    assert not read_word_file(CASES / name).warnings


def test_a_comma_in_a_clue_that_comes_first():
    rows = only_list(CASES / "clue-first.csv")
    assert [word for word, _ in rows] == ["whale", "shark", "seal", "lobster", "otter"]
    assert rows[1] == ("shark", "It has fins, teeth and gills")


def test_quoted_clues():
    assert dict(only_list(CASES / "clues-quoted.txt")) == {w: f"{c}." for w, c in SPACE[:8]}


def test_alternate_lines():
    assert only_list(CASES / "clues-alternate.txt") == SPACE


def test_a_space_before_each_clue_is_asked_about():
    error = asked(path := CASES / "clues-space.txt")
    assert 'With --layout clues: 1 puzzle, 8 words. "Clues Space" has "planet" (clue: "A' in str(
        error
    )
    assert 'With --layout list: 1 puzzle, 8 words. "Clues Space" has "planet A world"' in str(error)
    assert only_list(path, layout="clues")[-2] == ("orbit", "Path in space")


def test_a_first_row_like_the_others_is_asked_about():
    error = asked(path := CASES / "no-header.txt")
    assert [answer.value for answer in error.answers] == ["columns", "rows", "untitled", "list"]
    assert themes_of(path, layout="untitled")["No Header 2"][:2] == ["lion", "tiger"]
    assert len(only_list(path, layout="list")) == 18


def test_made_up_headings_are_no_titles():
    (title, words), *others = themes_of(CASES / "unnamed.csv").items()
    assert (title, words[:3], len(words), others) == (
        "Unnamed",
        ["planet", "nebula", "comet"],
        16,
        [],
    )


def test_a_label_under_a_title_is_no_title():
    assert themes_of(CASES / "title-lines.txt") == {
        "Trees": ["Birch", "Maple", "Cedar", "Willow"],
        "Birds": ["Robin", "Heron", "Finch", "Stork"],
    }


def test_none_is_a_clue_unless_it_fills_the_empty_cells(tmp_path):
    assert only_list(CASES / "clue-none.csv")[0] == ("nothing", "None")
    read = read_word_file(save(tmp_path / "a.csv", "word,clue\ncat,None\ndog,Barks\nemu,None\n"))
    assert book_of(read) == {"A": [("cat", ""), ("dog", "Barks"), ("emu", "")]}
    assert unused(read) == ["None", "None"]


def test_a_list_from_a_chat_assistant(tmp_path):
    item = "{n}. **{}** – {}"
    text = f"""Sure! Here are some words for your puzzle, with a clue for each:

**Far away (harder)**

{lines(item, SPACE[:4])}
### Nearer home
These are good for younger children.
{lines(item, SPACE[4:])}
Fun fact: The Moon has quakes.

Let me know if you'd like more words, or easier clues!
"""
    read = read_word_file(save(tmp_path / "a.txt", text))
    assert book_of(read) == {"Far away (harder)": SPACE[:4], "Nearer home": SPACE[4:]}
    assert read.lists[1].details == {"trivia": "The Moon has quakes."}
    assert sorted(text.split()[0] for text in unused(read)) == ["Let", "Sure!", "These"]


def test_remarks_in_another_language_around_bare_words(tmp_path):
    text = f"Voici quelques mots que vous pouvez cacher dans la grille :\n\n{lines('- {}', FRENCH)}"
    read = read_word_file(save(tmp_path / "a.txt", f"{text}\nAmusez-vous bien avec ces mots.\n"))
    assert book_of(read) == {"A": [(word, "") for word, _ in FRENCH]}
    assert len(unused(read)) == 2


@pytest.mark.parametrize(
    "text",
    [
        ";".join(map(",".join, FRENCH)),
        ";".join(map("\t".join, FRENCH)) + ";",
        lines("{}\t{}\n", FRENCH),
        lines("{}, {}", FRENCH),
        lines("{}-{}", FRENCH),
        lines("{}\n{}\n", FRENCH),
        "French,English\n" + lines("{},{}", FRENCH),
        "Word,English\n" + lines("{},{}", FRENCH),
        "Back\tFront\n" + lines("{1}\t{0}", FRENCH),
        lines("{n}\t{}\t{}", FRENCH),
    ],
)
def test_flash_cards(tmp_path, text):
    read = read_word_file(save(tmp_path / "a.txt", text))
    assert (book_of(read), read.warnings) == ({"A": FRENCH}, ())


@pytest.mark.parametrize("form", ["{}: {}", "{}\t{}", "{} ({})", "- {} - {}", "{},{}"])
@pytest.mark.parametrize("clued", [{1}, {0, 4}, {1, 2, 3, 5, 6, 7}])
def test_clues_on_only_some_lines(tmp_path, form, clued):
    rows = [(word, clue if at in clued else "") for at, (word, clue) in enumerate(SPACE)]
    bare = "- {}" if form.startswith("-") else "{}," if "," in form else "{}"
    text = "".join((form if clue else bare).format(word, clue) + "\n" for word, clue in rows)
    assert only_list(save(tmp_path / ("a.csv" if "," in form else "a.txt"), text)) == rows


def test_a_clue_that_was_broken_over_two_lines(tmp_path):
    text = (
        lines("{}: {}").replace("Mars, that", "Mars,\n   that").replace("visitor ", "visitor\n  ")
    )
    assert only_list(path := save(tmp_path / "a.txt", text)) == SPACE
    assert [one.check for one in read_word_file(path).warnings] == ["layout-doubted"] * 2


def test_an_entry_that_is_too_long_is_not_run_into_the_clue_above(tmp_path):
    rows = [*SPACE[:3], ("a bird in the hand is worth two", "be content"), *SPACE[3:]]
    assert only_list(save(tmp_path / "a.txt", lines("{}/////{}", rows))) == rows


def test_columns_of_numbers_beside_flash_cards_are_reported(tmp_path):
    read = read_word_file(save(tmp_path / "a.txt", lines("{},{},0,7,", FRENCH)))
    assert (book_of(read), unused(read)) == ({"A": FRENCH}, ["0", "7"])


def test_a_list_of_clues_below_the_list_of_words(tmp_path):
    text = f"**Words:**\n{lines('{n}. {}')}\n**Clues:**\n{lines('{n}. {1}')}"
    read = read_word_file(save(tmp_path / "a.txt", text))
    assert (book_of(read), read.warnings) == ({"A": SPACE}, ())


def test_clues_lined_up_by_spaces_of_which_a_long_word_leaves_one(tmp_path):
    rows = [*SPACE, ("constellation", "stars in a pattern")]
    assert only_list(save(tmp_path / "a.txt", lines("{:9} {}", rows))) == rows


def test_a_part_of_speech_before_each_clue_is_no_theme(tmp_path):
    read = read_word_file(save(tmp_path / "a.txt", lines("{}|noun|{}")))
    assert (book_of(read), unused(read)) == ({"A": SPACE}, ["noun"])


def test_a_column_without_a_heading_is_not_joined_to_the_clues(tmp_path):
    read = read_word_file(save(tmp_path / "a.csv", "word,clue\n" + lines("{},{},x{n}", FRENCH)))
    assert (book_of(read), unused(read)) == ({"A": FRENCH}, ["column 3"])


def test_an_emoji_as_a_bullet(tmp_path):
    assert only_list(save(tmp_path / "a.txt", lines("🚀 **{}** – {}"))) == SPACE


def test_a_comma_that_could_belong_to_two_columns_is_refused(tmp_path):
    text = "word,clue,trivia\nwhale,Big,blue,Whales sing\ncrab,Sideways,Crabs moult\n"
    with pytest.raises(InputError, match=r"a.csv:2: .* a text would be cut"):
        read_word_file(save(tmp_path / "a.csv", text))


def test_words_beyond_the_header_are_not_joined_to_a_fact(tmp_path):
    text = "theme,fact,words\nPets,Cats purr.,cat,dog,emu,hen\nSea,Eels bite.,cod,eel,ray,dab\n"
    assert themes_of(save(tmp_path / "a.csv", text))["Sea"] == ["cod", "eel", "ray", "dab"]


def test_naming_the_column_keeps_each_line_whole(tmp_path):
    names = ["Alien: Covenant", "Mission: Impossible", "Star Wars: A New Hope"]
    assert themes_of(save(tmp_path / "a.txt", "\n".join(names)), column="1") == {"A": names}


@pytest.mark.parametrize("form", ["{} (n.) - {}", "{} (n.) {}"])
def test_brackets_after_a_word_go_to_its_clue(tmp_path, form):
    rows = only_list(save(tmp_path / "a.txt", lines(form)))
    assert rows == [(word, f"(n.) {clue}") for word, clue in SPACE]


def test_across_and_down_are_one_puzzle(tmp_path):
    item = "{n}. {1} - {0}"
    text = f"Across\n{lines(item, SPACE[:4])}\nDown\n{lines(item, SPACE[4:])}"
    assert only_list(save(tmp_path / "a.txt", text)) == SPACE


def test_a_theme_before_each_word_is_no_clue(tmp_path):
    text = "Pets: dog\nPets: cat\nPets: emu\nFarm: cow\nFarm: hen\n"
    assert themes_of(save(tmp_path / "a.txt", text)) == {
        "Pets": ["dog", "cat", "emu"],
        "Farm": ["cow", "hen"],
    }


@pytest.mark.parametrize(
    "words",
    [
        ["t-rex", "x-ray", "yo-yo", "go-kart", "t-shirt", "hip-hop"],
        ["Gone with the Wind", "The Wizard of Oz", "Jaws", "The Lord of the Rings", "Up"],
        ["apple", "ice cream", "pear", "hot dog", "plum", "fish cake"],
        ["Polar bear", "Red panda", "Sea lion", "Snow leopard"],
        ["Great Dane", "Hope", "Sure Start", "Enjoy", "Good Luck"],
        ["run (v.)", "walk (v.)", "school (n.)", "friend (noun)"],
        ["up", "down", "across", "over", "under"],
    ],
)
def test_entries_are_not_taken_for_clues(tmp_path, words):
    read = read_word_file(save(tmp_path / "a.txt", "\n".join(words)))
    assert (book_of(read), read.warnings) == ({"A": [(word, "") for word in words]}, ())


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("big: large, huge, vast\nsad: blue, low, glum\nicy: cold, raw, nippy\n", "headings clues"),
        ("Icy visitor: comet\nShooting star: meteor\nImpact bowl: crater\n", "clues clues-first"),
        ("hot\ncold\n\nwet\ndry\n\nbig\nsmall\n", "alternating list"),
        ("Quasar\nComet: An icy visitor\nOrbit: A path in space\n", "headings list"),
        ("Athens,Greece\nLima,Peru\nCairo,Egypt\n", "clues Athens=word, columns untitled list"),
        (lines("{} {}").lower(), "clues clues-first list"),
    ],
)
def test_each_answer_to_a_question_works(tmp_path, text, flags):
    error = asked(path := save(tmp_path / "a.txt", text))
    assert [answer.value.split()[0] for answer in error.answers] == flags.split()
    books = [book_of(answered(path, answer)) for answer in error.answers]
    assert all(books.count(book) == 1 for book in books)
    assert all(f"With {one.flag}: {one.sample}" in str(error) for one in error.answers)


def test_one_sentence_among_entries_is_doubted(tmp_path):
    text = "comet\nplanet\nA bowl left by an impact\norbit\nnebula\n"
    (warning,) = read_word_file(save(tmp_path / "a.txt", text)).warnings
    assert (warning.check, warning.subject) == ("layout-doubted", "A bowl left by an impact")


def test_a_sheet_is_read_as_the_same_text_is(tmp_path):
    for rows in (SPACE, FRENCH, [[cell] for pair in SPACE for cell in pair]):
        path = save_workbook(tmp_path / "a.xlsx", {"Sheet1": rows})
        assert only_list(path) == (FRENCH if rows is FRENCH else SPACE)


def test_a_cell_that_any_layout_loses_is_reported(tmp_path, monkeypatch):
    path = save(tmp_path / "a.csv", 'theme,words\nPets,"cat, dog, emu"\nSea,"cod, eel, ray"\n')
    assert not read_word_file(path).warnings
    monkeypatch.setattr(puzzles, "split_entries", lambda cell: cell.split(", ")[:2])
    assert unused(read_word_file(path)) == ["cat, dog, emu", "cod, eel, ray"]


def test_a_clue_without_a_word_is_reported(tmp_path):
    text = "Old,Clues,New,Clues\ncat,It purrs,cod,A fish\ndog,It barks,,It has claws\n"
    assert unused(read_word_file(save(tmp_path / "a.csv", text))) == ["It has claws"]


def test_what_is_left_out_is_among_the_plans_warnings(tmp_path):
    path = save(tmp_path / "a.csv", "word,origin\ncat,Egypt\ndog,Asia\nemu,Australia\n")
    (warning,) = gridpress.load(path).warnings
    assert (warning.check, warning.subject) == ("cell-unused", "origin")
    assert "--columns B=clue" in warning.hint
    for role in ("clue", "ignore"):
        assert not gridpress.load(path, gridpress.Options(columns=f"B={role}")).warnings


def test_a_flag_for_one_file_of_a_folder_leaves_the_others_alone(tmp_path):
    save(tmp_path / "a.txt", (CASES / "clues-space.txt").read_bytes())
    save(tmp_path / "b.txt", "ice cream\ntrifle\nfudge\nsorbet\n")
    with pytest.raises(InputError, match="--layout clues"):
        read_word_file(tmp_path)
    assert themes_of(tmp_path, layout="clues")["B"] == ["ice cream", "trifle", "fudge", "sorbet"]


@pytest.mark.parametrize(
    "text",
    [
        "cat dog bird\nfish horse cow\n",
        "CAT DOG BIRD FISH HORSE COW",
        "Cat Dog Bird\nFish Horse Cow",
    ],
)
def test_words_with_only_spaces_between_them_are_asked_about(tmp_path, text):
    path = save(tmp_path / "farm.txt", text)
    with pytest.raises(Question) as asked:
        read_word_file(path)
    first, *_, last = asked.value.answers
    assert (first.value, last.value) == ("spaces", "list")
    words = themes_of(path, layout="spaces")["Farm"]
    assert [word.lower() for word in words] == ["cat", "dog", "bird", "fish", "horse", "cow"]


def test_titles_of_several_words_are_not_asked_about(tmp_path):
    films = ["The Wizard of Oz", "Gone with the Wind", "Lady and the Tramp"]
    assert themes_of(save(tmp_path / "films.txt", "\n".join(films))) == {"Films": films}


def test_the_lines_around_a_numbered_list_are_no_words(tmp_path):
    text = "Week 12 Words\n\n1. because\n2. friend\n3. enough\n4. people\n\n"
    text += "Challenge words\n5. necessary\n6. separate\n\nTest on Friday!\n"
    read = read_word_file(save(tmp_path / "week.txt", text))
    assert {one.title: len(one.rows) for one in read.lists} == {
        "Week 12 Words": 4,
        "Challenge words": 2,
    }
    assert [warning.subject for warning in read.warnings] == ["Test on Friday!"]


def test_a_clue_of_two_lines_under_its_word_is_kept_whole(tmp_path):
    text = (
        "volcano\nA mountain that erupts.\n\nglacier\nA slow river of ice.\nIt carves valleys.\n\n"
    )
    text += "desert\nA very dry place.\n\nisland\nLand with water all round.\n"
    rows = book_of(read_word_file(save(tmp_path / "land.txt", text)))["Land"]
    assert rows[1] == ("glacier", "A slow river of ice. It carves valleys.")
