"""The checks expect what the sources say, so a fault in the engine cannot hide itself."""

from dataclasses import replace

import pytest

from gridpress.delivery.build import deliver, print_interior
from gridpress.engine.kinds.wordsearch.difficulty import PROFILES
from gridpress.engine.shapes import SQUARE
from gridpress.engine.words.entries import admit
from support.books import POOLS, prepared, warm_chromium, write_book


def failed(book):
    """The checks that fail the build, which proves the engine's own draft."""
    ready = prepared(book)
    built = deliver(ready, print_interior(ready, warm_chromium()), book.parent)
    assert built.pdf.name == ("interior.pdf" if built.ok else "interior.rejected.pdf")
    return {finding.check for finding in built.report.findings if finding.severity == "error"}


def admitting(monkeypatch, change):
    def faulty(theme, where, rows, *rest):
        return admit(theme, where, change(rows), *rest)

    monkeypatch.setattr("gridpress.engine.load_sources.admit", faulty)


def test_an_engine_that_ignores_flags_and_reverses_the_easy_directions(tmp_path, monkeypatch):
    admitting(monkeypatch, lambda rows: [replace(row, confidence="high") for row in rows])
    backwards = tuple((-down, -across) for down, across in PROFILES["easy"].directions)
    monkeypatch.setitem(PROFILES, "easy", replace(PROFILES["easy"], directions=backwards))
    pools = {"Garden": [*POOLS["Garden"][:19], "clover,flag"]}
    book = write_book(tmp_path / "book", 1, difficulty="easy", pools=pools)
    assert failed(book) == {"word-flagged", "word-direction"}


@pytest.mark.parametrize(
    ("top", "contract", "word"),
    [("", "", "WOP"), ('audience = "children"', "", "KILL"), ("", 'blocked = ["zig"]', "ZIG")],
)
def test_an_engine_that_ignores_blocked_words(tmp_path, monkeypatch, top, contract, word):
    monkeypatch.setattr("gridpress.engine.words.own_blocked.blocked_words", lambda *_: frozenset())
    theme = {"title": "Garden", "message": " ".join([word] * 12)}
    assert failed(write_book(tmp_path / "book", [theme], top, contract)) == {"blocked-word"}


def test_an_engine_that_loses_a_row_and_a_shape(tmp_path, monkeypatch):
    admitting(monkeypatch, lambda rows: rows[1:])
    monkeypatch.setattr(
        "gridpress.engine.kinds.wordsearch.kind.load_shape", lambda theme, folder: SQUARE
    )
    theme = {"title": "Garden", "shape": "heart"}
    book = write_book(tmp_path / "book", [theme], contract='words = "all"')
    assert failed(book) == {"word-left-out", "grid-shape"}


def test_an_engine_that_calls_a_full_pool_short(tmp_path, monkeypatch):
    admitting(monkeypatch, lambda rows: rows[:3] if rows[0].text == "beach" else rows)
    book = write_book(tmp_path / "book", 2, contract='short_themes = "skip"')
    assert failed(book) == {"theme-skipped"}
