"""A pool's clue column is read, written and kept through edits."""

from dataclasses import replace
from pathlib import Path

import pytest

from gridpress.engine.plan.pool_row import Row
from gridpress.engine.problems import InputError
from gridpress.engine.words.pool_files.edit import PoolEdit
from gridpress.engine.words.pool_files.reader import parse_pool
from gridpress.engine.words.pool_files.write import pool_bytes

PATH = Path("pets.csv")


def read(text):
    return [(row.text, row.note, row.clue) for row in parse_pool(text, PATH).rows]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("clue,word,note\nIt purrs,cat,easy\n", [("cat", "easy", "It purrs")]),
        ("word,clue\ncat,Small, soft, sly\n", [("cat", "", "Small, soft, sly")]),
        ("word,confidence,clue\ncat,flag,rejected: dull\n", [("cat", "rejected: dull", "")]),
    ],
)
def test_clues_are_read_apart_from_notes(text, rows):
    assert read(text) == rows


def test_a_clue_column_is_written_only_for_clues():
    assert pool_bytes([Row("cat")], PATH) == b"word,confidence,note\ncat,high,\n"
    assert read(pool_bytes([Row("cat", clue="=Soft, sly")], PATH).decode()) == [
        ("cat", "", "=Soft, sly")
    ]


def test_a_new_column_leaves_clues_with_commas_whole():
    edit = PoolEdit(PATH, b"word,clue\ncat,Soft, sly, small\ndog,Loud, loyal\n")
    edit.changes[0] = replace(edit.rows[0], confidence="flag", note="rejected")
    assert read(edit.edited().decode()) == [
        ("cat", "rejected", "Soft, sly, small"),
        ("dog", "", "Loud, loyal"),
    ]


def test_a_rejection_kept_under_clue_can_be_approved():
    edit = PoolEdit(PATH, b"word,confidence,clue\ncat,flag,rejected: dull\nemu,flag,rejected\n")
    edit.changes[0] = replace(edit.rows[0], confidence="high", note="dull")
    assert read(edit.edited().decode()) == [("cat", "dull", ""), ("emu", "rejected", "")]


def test_an_added_clue_gets_its_column():
    edit = PoolEdit(PATH, b"word,confidence,note\ncat,high,\n")
    edit.added.append(Row("dog", clue="It barks"))
    assert edit.edited() == b"word,confidence,note,clue\ncat,high,\ndog,high,,It barks\n"


CLUED = [
    ("cat", "", "A small, soft pet"),
    ("dog", "", "It barks at night"),
    ("emu", "", "A tall bird"),
]


@pytest.mark.parametrize("form", ["{}: {}\n", "{}\n{}\n", "- **{}** – {}\n", "{}, {}\n"])
def test_pasted_clues_are_read_and_can_be_edited(form):
    text = "# mine\n" + "".join(form.format(word, clue) for word, _, clue in CLUED)
    assert read(text) == CLUED
    edit = PoolEdit(PATH, text.encode())
    assert edit.edited() == text.encode()
    edit.changes = {0: replace(edit.rows[0], confidence="flag"), 1: None}
    edit.added.append(Row("hen", clue="It lays"))
    assert edit.edited().decode().splitlines() == [
        "# mine",
        "word,confidence,note,clue",
        'cat,flag,,"A small, soft pet"',
        "emu,high,,A tall bird",
        "hen,high,,It lays",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Alien: Covenant\nMission: Impossible\nStar Wars: A New Hope\n",
        "Mercury (planet)\nVenus\nMars\n",
        "word\ncat: A small pet\ndog: It barks at night\n",
    ],
)
def test_entries_with_marks_stay_whole(text):
    rows = parse_pool(text, Path("a.txt")).rows
    assert [row.text for row in rows] == text.removeprefix("word\n").splitlines()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cat Small pet\ndog Loud pet\nemu Tall bird\n", "may be a word and its clue"),
        ("Sure! Here are some pets:\n\ncat\ndog\nemu\nhen\n", ":1: .* a heading or a remark"),
        ("**Pets**\n1. cat\n2. dog\n3. emu\n", ":1: .* a heading or a remark"),
    ],
)
def test_lines_that_are_no_entries_are_refused(text, message):
    with pytest.raises(InputError, match=message):
        parse_pool(text, Path("a.txt"))
