"""Random legal settings give only sound books, or refusals whose first remedy builds."""

import os

import pytest

from support.sweep import failures, mended, mended_file, random_book, random_file, random_journey

BOOKS = int(os.environ.get("GRIDPRESS_SWEEP", "6"))  # `nox -s sweep` asks for more
FIRST = int(os.environ.get("GRIDPRESS_SWEEP_SEED", "19"))


@pytest.fixture(autouse=True)
def seed_of_the_case(monkeypatch, seed):
    """Users' seeds are drawn at random, so no two cases share one."""
    monkeypatch.setenv("GRIDPRESS_SEED", str(seed))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(FIRST, FIRST + BOOKS))
def test_a_random_book_passes_as_it_is_or_after_its_first_remedy(tmp_path, seed):
    book = mended(random_book(tmp_path / "book", seed))
    assert failures(book, tmp_path / "interior.pdf") == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(FIRST, FIRST + BOOKS // 2))
def test_a_bare_file_passes_with_random_flags_or_after_their_first_remedy(tmp_path, seed):
    book = mended_file(*random_file(tmp_path / "words", seed))
    assert failures(book, tmp_path / "interior.pdf") == []


@pytest.mark.parametrize("seed", range(FIRST, FIRST + BOOKS // 2))
def test_an_ordinary_list_passes_by_any_way_in(gridpress, tmp_path, seed):
    way, start = random_journey(tmp_path, seed)
    (folder := tmp_path / "work").mkdir()
    assert way(gridpress, start, folder)
