"""Files that leave something open: an order, a rebus, a repeated answer, markup of version 4."""

from pathlib import Path

import pytest

from gridpress.engine.kinds.crossword.lint import lint_crossword
from gridpress.engine.kinds.crossword.markup import parse_markup, plain_text
from gridpress.engine.kinds.crossword.xd_writer import write_xd
from gridpress.render.kinds.crossword.play import play_page, play_warnings
from support.crosswords import REBUS_AND_CIRCLE, XD, clues, picture, puz_file, read, warnings_of

CASES = Path(__file__).parent / "cases"


def case(name):
    return (CASES / name).read_bytes()


def test_clues_without_numbers_are_placed_in_order_if_the_counts_match():
    source = case("unnumbered.ipuz")
    assert clues(read(source)) == {"A1": "Pet", "A3": "Route", "D1": "Dairy", "D2": "Plaything"}
    assert not warnings_of(source)


def test_repeated_answers_are_one_warning():
    (problem,) = lint_crossword(read(case("answers-twice.xd")))
    assert (problem.check, problem.severity) == ("answer-repeated", "warning")
    assert '"HEART" is the answer to both 1-Across and 1-Down' in problem.message
    assert "4 more answers" in problem.message


def test_a_rebus_with_two_halves_is_announced_and_its_hint_works():
    source = case("rebus-name.puz")
    told = warnings_of(source)
    assert '"AC/DC" at row 1, column 1 is read as a choice' in told and "20/20" not in told
    assert '"~ AC/DCFAN"' in told
    edited = write_xd(read(source)).replace("~ ACFAN ~ DCFAN", "~ AC/DCFAN")
    assert read(edited).clues[0].answers == ("AC/DCFAN",)


def test_a_choice_of_single_letters_is_no_doubt():
    assert not warnings_of(puz_file(extensions=REBUS_AND_CIRCLE | {b"RTBL": b" 0:A/O;"}).tobytes())


def test_version_4_prints_no_markup(gridpress, tmp_path):
    import pdfplumber

    gridpress("build", CASES / "version-4.xd", "-o", tmp_path)
    with pdfplumber.open(tmp_path / "interior.pdf") as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
    for clue in ("Hear: Listen", "Pictured: [A sperm whale]", r"Path like C:\cows"):
        assert clue in text
    assert "{" not in text and "example.com" not in text


def test_version_4_reads_back_and_plays_with_its_media():
    source = case("version-4.xd").decode().replace("https://example.com/w.png", f"data:{picture()}")
    puzzle = read(source)
    assert read(write_xd(puzzle)) == puzzle
    listen, whale = puzzle.clues[0].spans[-1], puzzle.clues[1].spans[-1]
    assert (listen.text, listen.href) == ("Listen", "https://example.com/tune.mp3")
    assert (whale.text, whale.image) == ("A sperm whale", f"data:{picture()}")
    assert play_warnings(puzzle) == ()
    page = play_page(puzzle)
    assert picture().partition(",")[2][:20] in page and "type: audio" not in page


def test_a_backslash_is_still_a_line_break_in_version_3():
    assert read(XD.replace("Route", r"One\Two")).clues[1].text == "One\nTwo"


@pytest.mark.parametrize(
    ("markup", "text", "address"),
    [
        ("{%Watch | type: video; src: a.mp4%}", "Watch", "a.mp4"),
        ("{% | src: a.mp3; type: audio%}", "audio", "a.mp3"),
        ("{@A {/page/} | href: https://a.example; title: More@}", "A page", "https://a.example"),
        ("{!A {*big*} kite | width: 20; src: kite.png!}", "A big kite", "kite.png"),
        ("{!Dot | src: data:image/png;base64,AA; height: 2!}", "Dot", "data:image/png;base64,AA"),
        ("{![kite.png|A kite|20|20]!}", "A kite", "kite.png"),
        ("{% endif %}", "{% endif %}", ""),
    ],
)
def test_attributes_are_never_part_of_the_text(markup, text, address):
    spans = parse_markup(markup)
    assert (plain_text(spans), spans[0].href or spans[0].image) == (text, address)


def test_unknown_markup_is_named():
    (problem,) = lint_crossword(read(XD.replace("Route", "A {+new+} route")))
    assert '"{+new+}", which is shown as it stands' in problem.message
