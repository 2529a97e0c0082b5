"""What the checks of word searches start from. Each raises `Skip` if there is nothing to check."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gridpress.checks.book.themes import expected_of, with_answers_of, with_sources
from gridpress.checks.kinds.wordsearch.model import ExpectedWordSearch, ListedEntry, WordSearch
from gridpress.checks.kinds.wordsearch.solver import Cell, Place, direction_of
from gridpress.checks.model.boxes import Box, around
from gridpress.checks.model.check import Finding, Skip
from gridpress.checks.model.expected import ContractLimits
from gridpress.checks.model.hints import Advice
from gridpress.checks.model.printed import Job, PrintedBook

GROUP = "Puzzles"
GIVES_WAY = Advice('it gives way to words = "all"', action="terminal-only")
WAYS = {
    (0, 1): "to the right",
    (0, -1): "to the left",
    (1, 0): "down",
    (-1, 0): "up",
    (1, 1): "down to the right",
    (1, -1): "down to the left",
    (-1, 1): "up to the right",
    (-1, -1): "up to the left",
}


def puzzles_in(book: PrintedBook) -> list[WordSearch]:
    return [puzzle for puzzle, _ in with_answers(book)]


def chosen_lists(book: PrintedBook) -> list[WordSearch]:
    """The puzzles that keep the contract. A passage's words are its author's choice."""
    return [puzzle for puzzle in puzzles_in(book) if not puzzle.is_passage]


def with_answers(book: PrintedBook) -> list[tuple[WordSearch, WordSearch | None]]:
    return with_answers_of(book, WordSearch, WordSearch)


def with_themes(book: PrintedBook, job: Job) -> list[tuple[WordSearch, ExpectedWordSearch]]:
    planned = with_sources(book, job, WordSearch, ExpectedWordSearch)
    found = [(puzzle, theme) for puzzle, _, theme in planned]
    if not found:
        raise Skip("no planned word search was read")
    return found


def contract_of(job: Job) -> ContractLimits:
    if not (contract := expected_of(job).limits):
        raise Skip(GIVES_WAY)
    return contract


def hosts(entry: ListedEntry, entries: Iterable[ListedEntry]) -> list[ListedEntry]:
    """The longer entries that hold this one, forwards or backwards."""
    word, backwards = entry.letters, entry.letters[::-1]
    return [
        other
        for other in entries
        if len(other.letters) > len(word) and (word in other.letters or backwards in other.letters)
    ]


def is_mirrored(entry: ListedEntry, entries: Iterable[ListedEntry]) -> bool:
    """Whether another entry is this one backwards, as DESSERTS is STRESSED."""
    backwards = entry.letters[::-1]
    return backwards != entry.letters and any(other.letters == backwards for other in entries)


def own_places(entry: ListedEntry, entries: Iterable[ListedEntry]) -> list[Place]:
    """Where it is found outside every longer entry."""
    taken = [set(place) for host in hosts(entry, entries) for place in host.places]
    return [place for place in entry.places if not any(cells >= set(place) for cells in taken)]


def placed(puzzle: WordSearch) -> list[tuple[ListedEntry, Place]]:
    """The entries whose place is beyond doubt; other checks report the rest."""
    entries = puzzle.entries
    found = ((e, e.places if len(e.places) < 2 else own_places(e, entries)) for e in entries)
    return [
        (entry, places[0]) for entry, places in found if len(places) == 1 and len(places[0]) > 1
    ]


def at_cell(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def at_place(place: Place) -> str:
    if len(place) == 1:
        return f"at {at_cell(place[0])}"
    return f"from {at_cell(place[0])}, {WAYS[direction_of(place)]}"


def named(entries: Iterable[ListedEntry]) -> str:
    return ", ".join(entry.text for entry in entries)


def on_entry(entry: ListedEntry, message: str, hint: str, lenient: bool = False) -> Finding:
    return Finding(entry.page, entry.text, message, hint, entry.box, lenient=lenient)


def marking(finding: Finding, grid: WordSearch, places: Iterable[Iterable[Cell]]) -> Finding:
    """The finding with each place marked cell by cell, on the grid's page."""
    marks = tuple(tuple(grid.lattice.box([cell]) for cell in place) for place in places)
    if marks and finding.page != grid.page:
        finding = replace(finding, page=grid.page, box=grid.box)
    return replace(finding, marks=marks)


def on_list(puzzle: WordSearch, entries: Sequence[ListedEntry], message: str, hint: str) -> Finding:
    box: Box = around(entry.box for entry in entries) if entries else puzzle.box
    return Finding(entries[0].page if entries else puzzle.page, puzzle.name, message, hint, box)
