"""A pool's clue column is read, written and kept through edits."""

from dataclasses import replace
from pathlib import Path

import pytest

from gridpress.engine.words.pool_files.edit import PoolEdit
from gridpress.engine.words.pool_files.model import Row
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
