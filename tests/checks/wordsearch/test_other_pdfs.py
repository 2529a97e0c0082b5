"""Word searches from other programs: every entry is read, and no fault is made up."""

from dataclasses import replace

import pytest

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from support.foreign import Canvas, letters_of, make_puzzle, save

FRUIT = "apple, banana, cherry, ice cream, lemon, mango, orange, peach, crème brûlée, kiwi, T-Rex"
ZOO = "tiger, zebra, otter, polar bear, moose, llama, gecko, bison"
fruit = make_puzzle(FRUIT.split(", "), (13, 13), missing=["apple", "T-Rex"], twice=["kiwi"])
zoo = make_puzzle(ZOO.split(", "), (10, 12), missing=["moose"])
CAPITALS = [entry.upper() for entry in fruit.entries]


@pytest.fixture(scope="module")
def job():
    return make_job(None)


@pytest.fixture
def verify(tmp_path, job):
    return lambda *pages: verify_pdf(save(tmp_path / "theirs.pdf", *pages), job)


def subjects(report, check):
    return {letters_of(finding.subject) for finding in report.findings if finding.check == check}


def assert_reads(report, *puzzles):
    assert [read.grid for read in report.puzzles] == [puzzle.rows for puzzle in puzzles]
    for read, puzzle in zip(report.puzzles, puzzles, strict=True):
        assert sorted(map(letters_of, read.words)) == sorted(map(letters_of, puzzle.entries))
    assert subjects(report, "word-missing") == set().union(*(p.found(0) for p in puzzles))
    assert subjects(report, "word-repeated") == set().union(*(p.found(2) for p in puzzles))
    solving = {"word-missing", "word-repeated"}
    assert [finding for finding in report.errors if finding.check not in solving] == []


def page(title="Fruit Salad", x=60, y=100, **grid):
    return Canvas().text(title, 306, 50, 20, "F3", 0.5).grid(fruit, x, y, **grid)


def typed(separator, font):
    rows = [separator.join(row) for row in fruit.rows]
    return Canvas().lines(rows, 60, 100, 14, font=font).columns(CAPITALS, 60, 420, font=font)


def marked(mark):
    return page().columns([mark(n) + e for n, e in enumerate(fruit.entries, 1)], 60, 420)


LAYOUTS = {
    "columns below": page().columns(CAPITALS, 60, 420),
    "centred, by rows": page().columns(CAPITALS, 130, 420, 4, 120, by_rows=True, align=0.5),
    "above": page(y=220).columns(CAPITALS, 60, 100),
    "on the right": page().lines(["Try to find", *CAPITALS], 380, 110),
    "on the left": page(x=200).lines(fruit.entries, 60, 110),
    "on both sides": page(x=160).lines(CAPITALS[:6], 50, 150).lines(CAPITALS[6:], 470, 150),
    "commas": page().run_on(fruit.entries, 60, 420, characters=34, lead="Words: "),
    "bars": page().run_on(CAPITALS, 60, 420, " | ", font="F2"),
    "wide bullets": page().run_on(CAPITALS, 60, 420, "  •  ", 36, font="F2"),
    "numbered": marked(lambda n: f"{n}. "),
    "dashes": marked(lambda n: "- "),
    "tick boxes": marked(lambda n: "[ ] "),
    "glosses": page().lines([f"{e} – it is good to eat" for e in fruit.entries], 60, 420),
    "lower case": page(case=str.lower).columns(fruit.entries, 60, 420),
    "letters flush left": page(align=0, font="F4").columns(CAPITALS, 60, 420),
    "typed with spaces": typed(" ", "F1"),
    "typed solid": typed("", "F2"),
    "a title in spaced letters": page("F R U I T  S A L A D").columns(CAPITALS, 60, 420),
    "a title made of entries": page("LEMON AND ORANGE PEACH").columns(CAPITALS, 60, 420),
    "a worksheet": page()
    .lines(["Name: ____________", "Find and circle all of the hidden words."], 60, 70)
    .lines(["Word Bank"], 60, 405)
    .columns(fruit.entries, 60, 420)
    .lines(["Good luck!", "www.example.com"], 60, 700),
}


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_list_is_read_wherever_it_stands(layout, verify):
    assert fruit.found(0) == {"APPLE", "TREX"} and fruit.found(2) == {"KIWI"}
    assert_reads(verify(LAYOUTS[layout]), fruit)


def test_a_list_on_the_next_page(verify):
    assert_reads(verify(page("Lemon"), Canvas().columns(CAPITALS, 60, 100)), fruit)


def test_a_list_that_goes_on_overleaf(verify):
    pages = page().lines(CAPITALS[:5], 60, 690), Canvas().lines(CAPITALS[5:], 60, 60)
    assert_reads(verify(*pages), fruit)


def test_a_list_of_which_nothing_is_in_the_grid(verify):
    report = verify(page().columns(zoo.entries, 60, 420))
    assert subjects(report, "word-missing") == set(map(letters_of, zoo.entries))


@pytest.mark.parametrize(("x", "y"), [(320, 100), (40, 450)])
def test_two_puzzles_on_a_page(x, y, verify):
    both = Canvas().grid(fruit, 40, 100, 16).columns(CAPITALS, 40, 330, 2, 120)
    both.grid(zoo, x, y, 16).columns([entry.upper() for entry in zoo.entries], x, y + 230, 2, 120)
    assert_reads(verify(both), fruit, zoo)


@pytest.mark.parametrize("solved", ["lines", "colour", "bold", "tint", "dots", "bare"])
@pytest.mark.parametrize("listed", [False, True])
def test_a_solution_is_paired_and_is_no_puzzle(solved, listed, verify):
    solution = page("Solution", solved=solved).columns(CAPITALS if listed else [], 60, 420)
    report = verify(LAYOUTS["columns below"], solution)
    assert_reads(report, fruit)
    assert report.puzzles[0].answer_page == 2
    assert subjects(report, "answer-key") == set()


@pytest.mark.parametrize("solved", ["lines", "colour", "bare"])
def test_a_solution_that_leaves_a_word_out_is_a_warning(solved, verify):
    short = replace(fruit, places=fruit.places[1:])
    report = verify(LAYOUTS["columns below"], Canvas().grid(short, 60, 100, solved=solved))
    assert subjects(report, "answer-key") == {"CREMEBRULEE"}
    assert_reads(report, fruit)


def test_an_entry_on_two_lines_is_one_entry_and_a_warning(verify):
    lines = ["apple", "banana", "cherry", "crème", "brûlée", "ice cream", "kiwi", "lemon", "mango"]
    canvas = page().lines(lines[:4], 60, 420, leading=2).lines(lines[4:], 60, 498, leading=2)
    report = verify(canvas)
    assert "crème brûlée" in report.puzzles[0].words
    assert [f.severity for f in report.findings if f.check == "list-wrap"] == ["warning"]


def test_a_sound_puzzle_passes_without_our_house_rules(verify):
    sound = make_puzzle(["cat", "hamster", "parrot", "goldfish", "rabbit"], (9, 9), seed=1)
    assert sound.found(1) == set(map(letters_of, sound.entries))
    assert verify(Canvas().grid(sound, 60, 100).columns(sound.entries, 60, 340)).ok


def test_a_grid_without_a_list_and_a_list_without_a_grid_are_no_pass(verify):
    report = verify(page())
    assert not report.ok and list(report.unread) == [1]
    assert not verify(Canvas().columns(CAPITALS, 60, 100)).ok


def test_a_stand_in_is_an_error_in_any_book(verify):
    stand_in = Canvas().text("Puzzle could not be generated", 100, 300)
    report = verify(LAYOUTS["columns below"], stand_in, Canvas())
    assert [f.page for f in report.errors if f.check == "placeholder-page"] == [2]


@pytest.mark.parametrize("facing", [False, True], ids=["list below", "list on the next page"])
def test_every_copy_of_a_repeated_word_is_marked_on_the_grids_page(verify, facing):
    sheet = Canvas().text("Fruit Salad", 306, 50, 20, "F3", 0.5) if facing else page()
    report = verify(*[page()] * facing, sheet.columns(CAPITALS, 60, 420))
    (finding,) = (one for one in report.findings if one.check == "word-repeated")
    assert (finding.page, [len(copy) for copy in finding.marks]) == (1, [4, 4])
    assert finding.marks[0] != finding.marks[1]
    assert all(box.bottom < 420 for copy in finding.marks for box in copy)
