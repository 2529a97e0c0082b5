from pathlib import Path

import pytest

from gridpress.engine.problems import InputError
from gridpress.importers.wordfiles.reader import read_word_file
from support.wordfiles import save

TOP = "#separator:tab\n#html:true\n"
DECKS = TOP + (
    "#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
    '"a#1"\tBasic\tSpanish::Colours\tred\trojo\tweek_two\n'
    "b,2\tBasic\tSpanish::Animals\thorse\tcaballo\tweek_one\n"
    "c<3\tBasic\tSpanish::Colours\tblue\tazul\t\n"
)


def cards(tmp_path, text, **options):
    read = read_word_file(save(tmp_path / "a.txt", text), **options)
    return {one.title: {row.text: row.clue for row in one.rows} for one in read.lists}


def test_decks_are_themes_and_anki_s_own_columns_are_no_words(tmp_path):
    expected = {"Colours": {"red": "rojo", "blue": "azul"}, "Animals": {"horse": "caballo"}}
    assert cards(tmp_path, DECKS) == expected
    read = read_word_file(tmp_path / "a.txt")
    assert (read.title, read.warnings) == ("", ())
    assert read.lists[1].rows[0].where.endswith("a.txt:8")


def test_the_sample_exports():
    cases = Path(__file__).with_name("cases")
    (space,) = read_word_file(cases / "anki-cards.txt").lists
    assert (space.title, len(space.rows)) == ("Anki Cards", 8)
    assert space.rows[2].clue == "Billions of stars held together"
    read = read_word_file(cases / "anki-decks.txt")
    assert [(one.check, one.subject) for one in read.warnings] == [
        ("layout-doubted", "black, dark")
    ]
    assert [(one.title, len(one.rows)) for one in read.lists] == [("Colours", 6), ("Animals", 6)]


def test_decks_of_one_name_in_two_parents_stay_apart(tmp_path):
    text = DECKS + "d\tBasic\tFrench::Colours\tred\trouge\t\n"
    lists = read_word_file(save(tmp_path / "a.txt", text)).lists
    assert [(one.section, len(one.rows)) for one in lists] == [
        ("Spanish", 2),
        ("Spanish", 1),
        ("French", 1),
    ]


@pytest.mark.parametrize(
    "options", [{"column": "5"}, {"layout": "clues-first"}, {"corrections": {"E": "word"}}]
)
def test_the_backs_may_be_asked_for_as_the_words(tmp_path, options):
    assert cards(tmp_path, DECKS, **options)["Animals"] == {"caballo": "horse"}


@pytest.mark.parametrize("top", [TOP, ""])
@pytest.mark.parametrize(
    ("field", "clue"),
    [
        ("Billions of stars<br>held together", "Billions of stars held together"),
        ("<div>An icy</div><div>visitor with a <b>t</b>ail</div>", "An icy visitor with a tail"),
        ("<i>A bowl&nbsp;left by R&amp;D, &lt;b&gt;</i>", "A bowl left by R&D, <b>"),
        ("It goes up fast[sound:rocket.mp3]", "It goes up fast"),
        ('"<p class=""x"">It is 10<sup>3</sup>\nkm wide</p>"', "It is 10³ km wide"),
    ],
)
def test_a_field_is_read_as_the_card_shows_it(tmp_path, top, field, clue):
    text = f"{top}moon\t{field}\nsun\tIt shines all day\nstar\tIt shines all night\n"
    assert cards(tmp_path, text)["A"]["moon"] == clue


def test_without_html_a_tag_is_text(tmp_path):
    text = "#separator:Semicolon\n#html:false\n#deck:Web::Tags\nbold;<b> and </b>\n"
    assert cards(tmp_path, text) == {"Tags": {"bold": "<b> and </b>"}}


def test_a_question_on_the_front_is_the_clue_in_each_deck(tmp_path):
    text = f"{TOP}#deck column:1\nQuiz\tWhat is the red planet?\tMars\nPets\tcat\tgato\n"
    assert cards(tmp_path, text) == {
        "Quiz": {"Mars": "What is the red planet?"},
        "Pets": {"cat": "gato"},
    }


def test_a_front_with_more_than_its_word_is_the_clue(tmp_path):
    text = f"{TOP}Hund (m)\tdog\ngroß, lang\ttall\nrot\tred\n"
    assert cards(tmp_path, text)["A"] == {"dog": "Hund (m)", "tall": "groß, lang", "red": "rot"}


def test_an_export_that_a_chat_has_fenced(tmp_path):
    assert cards(tmp_path, f"```tsv\n{DECKS}```\n") == cards(tmp_path, DECKS)


def test_a_further_field_that_repeats_is_no_theme(tmp_path):
    text = TOP + "".join(f"{word}\t{word}o\tnoun\n" for word in ("cat", "dog", "cow", "hen"))
    assert list(cards(tmp_path, text)) == ["A"]
    assert list(cards(tmp_path, text, corrections={"C": "theme"})) == ["noun"]


def test_named_columns(tmp_path):
    text = "#separator:Pipe\n#columns:Meaning|Word|Sound\nchat|cat|[sound:a.mp3]\n"
    assert cards(tmp_path, text) == {"A": {"cat": "chat"}}


def test_a_cloze_gives_a_word_for_each_deletion(tmp_path):
    text = f"{TOP}{{{{c1::Paris::city}}}} is in {{{{c2::<b>France</b>}}}}.\t\ncat\tchat\n"
    assert cards(tmp_path, text)["A"] == {
        "Paris": "____ (city) is in France.",
        "France": "Paris is in ____.",
        "cat": "chat",
    }


def test_pictures_comments_and_further_fields_are_named(tmp_path):
    text = f'{TOP}cat\tchat<img src="a.jpg">\tLe chat dort ici\n#dog\tchien\n'
    read = read_word_file(save(tmp_path / "a.txt", text))
    said = " ".join(one.message for one in read.warnings)
    assert "pictures" in said and "#dog" in said and "field 3" in said


@pytest.mark.parametrize("line", ["#separator:dots", "#deck column:two"])
def test_a_setting_that_cannot_be_followed_is_refused(tmp_path, line):
    with pytest.raises(InputError, match="cannot be"):
        cards(tmp_path, f"{line}\ncat\tchat\n")
