"""Pages written by ReportLab and fpdf2, each with one word missing. None of them may pass."""

import json
from functools import cache
from pathlib import Path

import pytest

from gridpress.checks.reporters.json import as_json
from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from support.foreign import letters_of, make_puzzle
from support.producers import PRODUCERS, Sheets, flowed

WORDS = ["Canada", "Mexico", "France", "Brazil", "New Zealand", "Kenya", "Norway", "Sweden"]
ZOO = make_puzzle(["TIGER", "ZEBRA", "OTTER", "LLAMA", "GECKO", "BISON"], (9, 9))
GRID = make_puzzle(WORDS, (12, 12))
ABSENT = [
    "Zambia",
    "United States of America",
    "Kingdom of the Netherlands",
    "Circle of Life",
    "St. Kitts & Nevis",
    "Mamma Mia!",
    "Catch-22",
    "Washington, D.C.",
    "Congo (Kinshasa)",
    "Star Wars: A New Hope",
    "Bosnia and Herzegovina",
    "USSR",
    "Amazon.com",
    "1984",
]


def page(y=90, x=150):
    return Sheets().text("Countries", 240, 50, 20).grid(GRID.rows, x, y)


def numbered(entries):
    return [f"{number}. {entry}" for number, entry in enumerate(entries, 1)]


def numbers_apart(entries):
    numbers = [f"{number + 1}." for number in range(len(entries))]
    return page().column(numbers, 80, 400, align=1).column(entries, 92, 400)


def grouped(entries):
    sheets, y = page(), 390
    for heading, group in {
        "North": entries[:1],
        "South": entries[1:-1],
        "East": entries[-1:],
    }.items():
        sheets.text(heading, 80, y, bold=True).column(group, 80, y + 18)
        y += 18 * len(group) + 28
    return sheets


def shrunk(entries):
    sheets = page()
    for row, entry in enumerate(entries):
        sheets.text(entry, 80, 400 + 18 * row, 8 if len(entry) > 14 else 11)
    return sheets


def before_the_next_puzzle(entries):
    sheets = page().column(entries[:-1], 80, 620).turn().column(entries[-1:], 80, 60)
    return sheets.text("Zoo", 240, 120, 20).grid(ZOO.rows, 150, 150).column(ZOO.entries, 80, 400)


def two_a_page(entries):
    sheets = Sheets().grid(GRID.rows, 40, 80).column(entries, 40, 380)
    return sheets.grid(ZOO.rows, 350, 80).column(ZOO.entries, 350, 380)


def running_heads(entries):
    sheets = page().column(entries[:-1], 80, 600).text("Page 1", 80, 770).turn()
    sheets.text("Countries", 240, 50, 20).column(entries[-1:], 80, 90)
    return sheets.text("Page 2", 80, 770)


LAYOUTS = {
    "below": lambda e: page().text("Words to find:", 80, 382).column(e, 80, 400),
    "above": lambda e: page(y=300).column(e, 80, 90),
    "beside": lambda e: page(x=280).column(e, 40, 100),
    "centred": lambda e: page().column(e, 300, 400, align=0.5),
    "flush right": lambda e: page().column(e, 400, 400, align=1),
    "numbered": lambda e: page().column(numbered(e), 80, 400),
    "numbers apart": numbers_apart,
    "bulleted": lambda e: page().column([f"- {entry}" for entry in e], 80, 400),
    "three columns": lambda e: page().rows(e, 40, 400, 3, 185),
    "alone in its row": lambda e: page().rows(e, 40, 400, 2, 250, pitch=34),
    "alone in its column": lambda e: (
        page().column(e[:4], 40, 400).column(e[4:8], 240, 400).column(e[8:], 410, 400)
    ),
    "headings inside": grouped,
    "shrunk to fit": shrunk,
    "two a page": two_a_page,
    "overleaf": lambda e: page().turn().column(e, 80, 60),
    "on the page before": lambda e: Sheets().column(e, 80, 60).turn().grid(GRID.rows, 150, 90),
    "last overleaf": lambda e: page().column(e[:-1], 80, 600).turn().column(e[-1:], 80, 60),
    "first alone": lambda e: page().column(e[:1], 80, 740).turn().column(e[1:], 80, 60),
    "three pages": lambda e: (
        page().column(e[:4], 80, 690).turn().column(e[4:-1], 80, 60).turn().column(e[-1:], 80, 60)
    ),
    "mirrored margins": lambda e: page().column(e[:-1], 80, 600).turn().column(e[-1:], 50, 60),
    "before the next puzzle": before_the_next_puzzle,
    "running heads": running_heads,
    "lettered": lambda e: page().column(
        [f"{n}) {x}" for n, x in zip("ABCDEFGHI", e, strict=False)], 80, 400
    ),
    "last row centred": lambda e: (
        page().rows(e[:8], 60, 400, 2, 300).column(e[8:], 250, 472, align=0.5)
    ),
    "both sides": lambda e: page(x=170).column(e[:8], 10, 100).column(e[8:], 440, 100),
    "bonus": lambda e: (
        page()
        .column(e[:-1], 80, 390)
        .text("Bonus words:", 80, 535, bold=True)
        .column(e[-1:], 80, 553)
    ),
    "continued": lambda e: (
        page()
        .column(e[:-1], 80, 600)
        .turn()
        .text("Word list (continued)", 80, 60, 14, bold=True)
        .column(e[-1:], 80, 85)
    ),
}


@cache
def job():
    return make_job(None)


def squashed(text):
    return letters_of(text) or text


def missing(report):
    return [(f.page, squashed(f.subject)) for f in report.findings if f.check == "word-missing"]


def cases(layout):
    """Three of the absent entries: one first and two last, in capitals and as typed."""
    start = 3 * list(LAYOUTS).index(layout)
    for turn in range(start, start + 3):
        absent = ABSENT[turn % len(ABSENT)]
        entries = [absent, *WORDS] if turn == start else [*WORDS, absent]
        yield absent, [entry.upper() for entry in entries] if turn // 2 % 2 else entries


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_entry_that_is_set_like_the_others_is_missed(layout, tmp_path):
    producer = PRODUCERS[list(LAYOUTS).index(layout) % 2]
    for absent, entries in cases(layout):
        sheets = LAYOUTS[layout](entries)
        report = verify_pdf(producer(sheets, tmp_path / "a.pdf"), job())
        assert missing(report) == [(sheets.page_of(absent), squashed(absent))], entries
        assert len(report.puzzles[0].words) == len(entries)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_same_layout_passes_with_every_word_in_its_grid(layout, tmp_path):
    producer = PRODUCERS[1 - list(LAYOUTS).index(layout) % 2]
    report = verify_pdf(producer(LAYOUTS[layout](WORDS), tmp_path / "a.pdf"), job())
    assert report.ok and not report.unread
    assert sorted(report.puzzles[0].words) == sorted(WORDS)


def test_the_rest_of_a_list_may_all_be_missing(tmp_path):
    sheets = page().column(WORDS, 80, 620).turn().column(ABSENT[:6], 80, 60)
    report = verify_pdf(PRODUCERS[1](sheets, tmp_path / "a.pdf"), job())
    assert missing(report) == [(2, squashed(text)) for text in ABSENT[:6]]


@pytest.mark.parametrize("style", ["paragraphs", "bullets", "table", "commas"])
@pytest.mark.parametrize("room", [60, 145, 400])
def test_a_list_that_flows_over_the_foot_of_the_page(style, room, tmp_path):
    pdf = flowed(tmp_path / "a.pdf", GRID.rows, [*WORDS, "United States of America"], style, room)
    assert [text for _, text in missing(verify_pdf(pdf, job()))] == ["UNITEDSTATESOFAMERICA"]


@pytest.mark.parametrize(
    ("name", "found"),
    [("long-entry", (1, "UNITEDSTATESOFAMERICA")), ("entry-overleaf", (2, "ZAMBIA"))],
)
def test_the_reported_files(name, found):
    assert missing(verify_pdf(Path(__file__).parent / "pdfs" / f"{name}.pdf", job())) == [found]


@pytest.mark.parametrize("case", [str, str.upper])
def test_other_text_is_no_entry_and_is_listed_as_ignored(case, tmp_path):
    head, foot = "Find these words in the grid", "Words may run in any direction."
    sheets = page().column([head, *map(case, WORDS), foot], 80, 400).text("Room 4", 400, 760, 8)
    sheets.turn().column(
        ["Thank you for solving this puzzle. We hope", "that you liked it."], 80, 60
    )
    report = verify_pdf(PRODUCERS[0](sheets, tmp_path / "a.pdf"), job())
    assert report.ok and not report.unread
    ignored = json.loads(as_json(report))["ignored"]
    assert [(one["page"], one["text"]) for one in ignored] == [(1, head), (1, foot), (1, "Room 4")]
    assert ignored[0]["box"][0] == 80 and ignored[0]["box"][1] < 400 < ignored[0]["box"][3]
