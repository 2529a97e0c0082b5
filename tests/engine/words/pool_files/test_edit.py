from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress.engine.plan.pool_row import Row
from gridpress.engine.problems import InputError
from gridpress.engine.words.pool_files.edit import PoolEdit
from gridpress.engine.words.pool_files.reader import parse_pool
from gridpress.engine.words.pool_files.tidy import clean, one_line
from gridpress.engine.words.pool_files.write import pool_bytes
from support.wordfiles import SAVES

FIRST = '"Ice Cream";high;"two\nlines"\n'
POOL = (
    f"My pool\n\n Word ; CONFIDENCE;note;;\n{FIRST};;\n"
    '# Café\nO\'Clock; "Flag" ;Café time;\nT-Rex;medium;\n'
)


def edited(content, index=None, add=None, name="a.csv", **change):
    edit = PoolEdit(Path(name), content if isinstance(content, bytes) else content.encode())
    if index is not None:
        edit.changes[index] = replace(edit.rows[index], **change) if change else None
    edit.added += [add] if add else []
    return edit.edited() if isinstance(content, bytes) else edit.edited().decode()


@pytest.mark.parametrize("saved", SAVES.values(), ids=SAVES)
def test_only_the_edited_bytes_change(saved):
    assert edited(saved(POOL), 1, confidence="high") == saved(POOL.replace("Flag", "high"))
    assert edited(saved(POOL), 0, note="one") == saved(POOL.replace('"two\nlines"', "one"))
    assert edited(saved(POOL), 0) == saved(POOL.replace(FIRST, ""))


@pytest.mark.parametrize("how", ["bom", "utf-16", "utf-16-be", "windows", "old-mac"])
def test_a_new_row_is_saved_like_the_others(how):
    pool = POOL + "crème brûlée;high;\ngâteau;high;\npâté;high;\nsoufflé;high;\n"
    saved, row = SAVES[how], Row("Éclair", "flag", "a; b")
    assert edited(saved(pool), add=row) == saved(pool + 'Éclair;flag;"a; b";;\n')


def test_an_edit_that_would_change_the_guessed_code_page_is_refused():
    with pytest.raises(InputError, match='save the file as "CSV UTF-8"'):
        edited(SAVES["windows"](POOL), add=Row("Éclair", "flag", "a; b"))


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.txt", "Abba\r\nChic\nToto", "Abba\r\nChic,flag,late\nToto"),
        ("a.txt", "Earth, Wind\nChic\n", "Earth, Wind\nChic;flag;late\n"),
        ("a.txt", "1. Abba\n2. Chic\n", "1. Abba\n2. Chic,flag,late\n"),
        ("a.csv", "word\nAbba\nChic\n", "word,confidence,note\nAbba\nChic,flag,late\n"),
        ("a.csv", "note,word\n,Abba\n,Chic\n", "note,word,confidence\n,Abba\nlate,Chic,flag\n"),
        ("a.csv", "Abba,high\nChic,high,old, so old\n", "Abba,high\nChic,flag,late,\n"),
        ("a.tsv", "Abba\thigh\nChic\n", "Abba\thigh\nChic\tflag\tlate\n"),
    ],
)
def test_a_pool_gains_the_columns_that_an_edit_needs(name, before, after):
    assert edited(before, 1, name=name, confidence="flag", note="late") == after


@pytest.mark.parametrize(
    ("before", "after"), [("", "Toto\n"), ("Abba\r\nChic", "Abba\r\nChic\r\nToto\r\n")]
)
def test_a_word_is_added_on_a_line_of_its_own(before, after):
    assert edited(before, add=Row("Toto"), name="a.txt") == after


@pytest.mark.parametrize("note", ["=SUM(A1)", "+1", "-1", "@all", "'=quoted"])
def test_a_note_never_becomes_a_formula(note):
    assert f";'{note};" in edited(POOL, 1, note=note)
    assert f",'{note}\n" in pool_bytes([Row("Abba", note=note)], Path("a.csv")).decode()


def test_a_letter_that_the_encoding_lacks_is_refused():
    with pytest.raises(InputError, match='cp1252, which has no "Ł"'):
        edited(SAVES["windows"](POOL), add=Row("Łoś"))


def test_an_edit_that_would_read_back_differently_is_refused():
    with pytest.raises(InputError, match='nothing in place of "Teams, high"'):
        edited("Excel\nTeams\nWord\n", 0)


@given(st.text("ab =,;\"'|\t\n-é#", max_size=12).map(lambda text: one_line(clean(text))))
def test_any_note_reads_back_as_it_was_given(note):
    assert parse_pool(edited(POOL, 1, note=note), Path("a.csv")).rows[1].note == note
    data = pool_bytes([Row("Abba", note=note)], Path("a.csv"))
    assert parse_pool(data.decode(), Path("a.csv")).rows[0].note == note
