"""Word searches, as the reader of a whole book sees them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gridpress.checks.boxes import Box
from gridpress.checks.fixed_texts import squashed
from gridpress.checks.kinds import Kind, PageReading, Settled
from gridpress.checks.order import OrderedWordSearch, Tongue
from gridpress.checks.printed import Job, PrintedGrid
from gridpress.checks.wordsearch.drawing import explain
from gridpress.checks.wordsearch.lists import Target, read_lists
from gridpress.checks.wordsearch.model import NAME, WordList, WordSearch
from gridpress.checks.wordsearch.pairing import Pair, pair_ours, pair_theirs
from gridpress.checks.wordsearch.pools import pool_of
from gridpress.checks.wordsearch.reading import Leftovers, read_page, with_listing
from gridpress.checks.wordsearch.solver import Solver
from gridpress.checks.wordsearch.spelling import Finder, grid_letters, has_dotted_i
from gridpress.checks.wordsearch.wraps import with_wraps_joined

_GRID_LIKE = 60  # lone letters
_PICTURED = 0.12  # of the page
_SURE = 0.6  # the share of a list on another page that must be in the grid


def _overleaf(grid: WordSearch, spare: dict[int, Leftovers]) -> WordSearch:
    """With the list, or the rest of it, that is on a neighbouring page without a grid."""
    listing = grid.listing if grid.listing.anchored else WordList()
    target = Target(Box(grid.box.left, -2, grid.box.right, -1), Finder(grid.printed_rows))
    for page in [grid.page + 1] if listing.entries else [grid.page + 1, grid.page - 1]:
        if page not in spare or not spare[page].items:
            continue
        (more,) = read_lists(spare[page].items, [target])
        found = {entry.letters for entry in more.entries if entry.places}
        new = found.isdisjoint(entry.letters for entry in listing.entries)
        if more.anchored and new and len(found) >= max(2, _SURE * len(more.entries)):
            del spare[page]
            return with_listing(grid, more._replace(entries=listing.entries + more.entries))
    return grid


def _spelt_our_way(grid: WordSearch, listing: WordList, house: Tongue) -> WordList:
    """Without the allowances that are made for another program's spelling."""
    entries = [
        entry
        if (letters := grid_letters(entry.text, house)) == entry.letters and entry.places
        else entry._replace(letters=letters, places=Solver(grid.rows).places(letters))
        for entry in listing.entries
    ]
    return listing._replace(entries=tuple(entries))


def _dotted(grid: WordSearch) -> WordSearch:
    """In Turkish a small i is İ, even in a grid with no ı to show it."""
    return replace(grid, rows=Finder(grid.printed_rows, dotted=True).rows)


def _finished(pair: Pair, house: Tongue | None, pools: Mapping[str, set[str]]) -> WordSearch:
    puzzle, answer = pair
    marks = answer.marks if answer and answer.rows == puzzle.rows else ()
    admitted = pools.get(squashed(puzzle.title), ())
    listing = with_wraps_joined(puzzle.listing, Finder(puzzle.printed_rows), marks, admitted)
    if house:
        listing = _spelt_our_way(puzzle, listing, house)
    return replace(with_listing(puzzle, listing), is_answer=False)


def _pools(job: Job) -> dict[str, set[str]]:
    pools: dict[str, set[str]] = {}
    for theme in job.order.puzzles if job.order else ():
        if job.order and isinstance(theme, OrderedWordSearch):
            usable = pool_of(theme, job.order, job.tongues[job.language]).usable
            texts = (squashed(text) for spellings in usable.values() for text in spellings)
            pools.setdefault(squashed(theme.title), set()).update(texts)
    return pools


def _unread(spare: Mapping[int, Leftovers], ours: bool) -> Iterator[tuple[int, str]]:
    for page, left in spare.items():
        if left.lone_letters >= _GRID_LIKE and not ours:
            yield page, "it has many lone letters, but they do not stand in rows and columns"
        elif left.picture >= _PICTURED and not ours and left.has_list:
            yield page, "it has a list of words and a picture; a grid in a picture cannot be read"


def _settle(
    found: Sequence[PrintedGrid], pages: Mapping[int, PageReading], house: Tongue | None, job: Job
) -> Settled:
    grids = [grid for grid in found if isinstance(grid, WordSearch)]
    notes = ((number, page.notes.get(NAME)) for number, page in pages.items() if not page.grids)
    spare = {number: note for number, note in notes if isinstance(note, Leftovers)}
    unread = {}
    if house:
        pairs, orphans = pair_ours(list(map(_dotted, grids)) if has_dotted_i(house) else grids)
    else:
        pairs, orphans = pair_theirs(grids)
        pairs = [Pair(_overleaf(puzzle, spare), answer) for puzzle, answer in pairs]
        listless = (puzzle for puzzle, _ in pairs if not puzzle.entries and not puzzle.is_small)
        unread = {grid.page: "it has a grid, but no list of words to find" for grid in listless}
        orphans += [answer for puzzle, answer in pairs if answer and not puzzle.entries]
        pairs = [pair for pair in pairs if pair.puzzle.entries]
    pools = _pools(job)
    done = [
        (_finished(pair, house, pools), pair.answer and _as_answer(pair.answer)) for pair in pairs
    ]
    answered = tuple((puzzle, answer) for puzzle, answer in done if answer)
    answers = [*(answer for _, answer in answered), *map(_as_answer, orphans)]
    answers.sort(key=lambda grid: (grid.page, round(grid.box.top / 50), grid.box.left))
    unread |= _unread(spare, ours=bool(house))
    return Settled((*(puzzle for puzzle, _ in done), *answers), answered, unread)


def _as_answer(grid: WordSearch) -> WordSearch:
    return replace(grid, is_answer=True, words=())


KIND = Kind(NAME, 100, read_page, _settle, explain)
