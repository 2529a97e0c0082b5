"""The contents and the instructions."""

from dataclasses import replace

import pytest

from gridpress.render.pages.prose import paragraph, prose_pages, subheading
from gridpress.render.text.typeset import Run
from support.books import prepared, write_book
from support.sweep import failures

PUZZLES = """puzzles = [
  { kind = "sudoku", size = 4, difficulty = "easy", count = 3, per_page = 2 },
  { kind = "sudoku", size = 6, difficulty = "medium", count = 2 },
  { kind = "maze", count = 4, difficulty = "easy" },
]"""
POEM = {"title": "Hope", "passage": "**Hope** is the thing\\\nWith **feathers**\nthat **perch**"}
OWN = {"contents.html": '{% extends "gridpress/contents.html" %}'}


def listed(ready):
    pages = (page for page in ready.pages.pages if page.template == "contents.html")
    items = (item for page in pages for column in page.values["columns"] for item in column)
    return [f"{item.label} {item.lines[0]}" for item in items if item.role == "puzzle"]


def instructions(ready):
    (page,) = (page for page in ready.pages.pages if page.template == "prose.html")
    lines = (line for block in page.values["blocks"] for line in block.lines)
    return ["".join(run.text for run in line) for line in lines]


def test_puzzles_that_only_count_share_a_line_of_the_contents(tmp_path):
    ready = prepared(write_book(tmp_path / "book", 1, section=PUZZLES))
    runs = ["2–4 Sudoku · Easy", "5 Sudoku", "6 Sudoku", "7–10 Maze · Easy"]
    assert listed(ready) == ["1 Garden", *runs]
    assert failures(ready, tmp_path / "book.pdf") == []


@pytest.mark.parametrize("options", [{"templates": OWN}, {"top": 'texts.puzzle_number = ""'}])
def test_each_puzzle_has_its_line_where_a_range_could_not_be_shown(tmp_path, options):
    assert len(listed(prepared(write_book(tmp_path, 0, section=PUZZLES, **options)))) == 9


def test_a_book_of_passages_speaks_of_no_list_and_keeps_a_poem_s_lines(tmp_path):
    ready = prepared(write_book(tmp_path / "book", [POEM]))
    assert "list" not in " ".join(instructions(ready))
    assert ready.book.puzzles[0].passage.split("\n")[0] == "**Hope** is the thing"
    assert failures(ready, tmp_path / "book.pdf") == []


def test_a_book_s_own_rules_go_before_those_for_passages(tmp_path):
    ready = prepared(write_book(tmp_path, [POEM], 'texts.wordsearch_rules = "Seek and find."'))
    assert instructions(ready)[0] == "Seek and find."


def test_no_instruction_ends_with_a_word_on_a_line_of_its_own(tmp_path):
    lines = instructions(prepared(write_book(tmp_path, 1, "large_print = true")))
    assert [line for line in lines if " " not in line.strip()] == []


def test_a_heading_stays_with_the_text_under_it(tmp_path):
    design = prepared(write_book(tmp_path, 1)).draft.design
    line, three = (paragraph(design, [Run("word " * count, "text")]) for count in (1, 36))
    assert len(three.lines) == 3
    ending = [subheading(design, "Sudoku"), three]
    starts = ([replace(line, top=top)] for top in range(450, 600, 5))
    pages = (page for start in starts for page in prose_pages(design, "How", start + ending))
    assert not any(page.values["blocks"][-1].tag == "h2" for page in pages)
