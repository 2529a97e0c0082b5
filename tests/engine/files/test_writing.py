import errno
import os

import pytest

from gridpress.engine.files import write_atomically, write_together
from gridpress.engine.problems import InputError
from support.open_files import contents, hold_open

BEFORE = {"first": b"old 1", "stale": b"old 2", "last": b"old 3"}
CHANGES = {"first": b"1", "fresh": b"2", "stale": None, "absent": None, "last": b"3"}


@pytest.fixture
def files(tmp_path):
    for name, data in BEFORE.items():
        (tmp_path / name).write_bytes(data)
    return {tmp_path / name: data for name, data in CHANGES.items()}


def test_files_are_written_and_removed_together(tmp_path, files):
    write_together(files)
    assert contents(tmp_path) == {"first": b"1", "fresh": b"2", "last": b"3"}


@pytest.mark.parametrize("name", BEFORE)
def test_an_open_file_is_named_and_nothing_changes(tmp_path, files, monkeypatch, name):
    times = [(tmp_path / name).stat().st_mtime_ns for name in BEFORE]
    hold_open(monkeypatch, tmp_path / name)
    with pytest.raises(InputError) as caught:
        write_together(files)
    (problem,) = caught.value.problems
    assert problem.where == str(tmp_path / name)
    assert "close it" in problem.hint and "space" not in problem.hint
    assert contents(tmp_path) == BEFORE
    assert [(tmp_path / name).stat().st_mtime_ns for name in BEFORE] == times


@pytest.mark.parametrize("name", BEFORE)
def test_a_save_waits_for_a_brief_read(tmp_path, files, monkeypatch, name):
    hold_open(monkeypatch, tmp_path / name, tries=20)
    write_together(files)
    assert contents(tmp_path) == {"first": b"1", "fresh": b"2", "last": b"3"}


def test_a_working_file_that_is_being_scanned_is_still_removed(tmp_path, files, monkeypatch):
    hold_open(monkeypatch, tmp_path / f".first.{os.getpid()}.old.partial", tries=20)
    write_together(files)
    assert not list(tmp_path.glob("*.partial"))


def test_one_open_file(tmp_path, files, monkeypatch):
    hold_open(monkeypatch, tmp_path / "last")
    with pytest.raises(InputError, match=r"last: cannot be replaced.*\n.*close it"):
        write_atomically(tmp_path / "last", b"3")
    assert contents(tmp_path) == BEFORE


@pytest.mark.parametrize("moves", [1, 2, 3])
def test_an_interruption_just_after_a_move_changes_nothing(tmp_path, files, monkeypatch, moves):
    real, made = os.replace, []

    def replace(*paths):
        made.append(real(*paths))
        if len(made) == moves:
            raise KeyboardInterrupt

    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(KeyboardInterrupt):
        write_together(files)
    assert contents(tmp_path) == BEFORE


def test_a_file_that_cannot_be_put_back_is_named_too(tmp_path, files, monkeypatch):
    hold_open(monkeypatch, tmp_path / "fresh")  # as soon as it is there
    hold_open(monkeypatch, tmp_path / "last")
    with pytest.raises(InputError, match=r"(?s)last: cannot be rep.*fresh: could not be put back"):
        write_together(files)
    assert contents(tmp_path) == BEFORE | {"fresh": b"2"}


def test_only_a_full_disk_is_told_to_free_space(tmp_path, files, monkeypatch):
    with pytest.raises(InputError, match="a folder that you may write to"):
        write_together(files | {tmp_path / "last/inner": b""})
    hold_open(monkeypatch, tmp_path / "last", OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(InputError, match="free some space"):
        write_together(files)
    assert contents(tmp_path) == BEFORE
