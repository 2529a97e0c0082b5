"""Words that lie side by side."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from gridpress.checks.kinds.wordsearch.difficulties import DIFFICULTY_LIMITS
from gridpress.checks.kinds.wordsearch.selecting import GROUP, contract_of, placed, with_themes
from gridpress.checks.kinds.wordsearch.solver import Cell, Place
from gridpress.checks.model.check import Finding, Skip, book_check
from gridpress.checks.model.printed import Job, PrintedBook

_RUN = 3  # cells
_FEWEST_WORDS = 12
_FULLEST = 0.65  # letters of words for each cell: a fuller grid has no room to keep them apart
_SIDES = (0, 1), (1, 0), (0, -1), (-1, 0)


def _bundled(places: Sequence[Place]) -> set[Place]:
    words_at: dict[Cell, list[int]] = defaultdict(list)
    for index, place in enumerate(places):
        for cell in place:
            words_at[cell].append(index)
    runs = Counter(
        (index, other, down, across)
        for index, place in enumerate(places)
        for row, column in place
        for down, across in _SIDES
        for other in words_at.get((row + down, column + across), ())
        if other != index
    )
    return {places[pair[0]] for pair, cells in runs.items() if cells >= _RUN}


@book_check(GROUP, "Gridpress's own rule: 80% of the words on easy, 50% on medium, 40% on hard")
def word_bundles(book: PrintedBook, job: Job) -> Iterator[Finding]:
    """Few words run beside a parallel word for three cells or more.

    Whoever finds one word of a bundle has seen the next. It is a warning, for lists of 12 words or
    more. A frozen puzzle, a shaped one and one whose words nearly fill it are left alone.
    """
    contract_of(job)
    looked = False
    for puzzle, theme in with_themes(book, job):
        places = [place for _, place in placed(puzzle)]
        crowded = sum(map(len, places)) > _FULLEST * len(puzzle.cells)
        if theme.frozen or theme.shapes or crowded or len(places) < _FEWEST_WORDS:
            continue
        looked, bundled = True, _bundled(places)
        if len(bundled) > (most := DIFFICULTY_LIMITS[theme.difficulty].max_bundled) * len(places):
            message = (
                f"{len(bundled)} of {len(places)} words run beside a parallel word; "
                f'"{theme.difficulty}" should have {most:.0%} at most.'
            )
            hint = "build with another seed, or with fewer words."
            finding = Finding(puzzle.page, puzzle.name, message, hint, puzzle.box, "warning")
            yield finding.measuring(len(bundled), most * len(places))
    if not looked:
        raise Skip(f"no puzzle of {_FEWEST_WORDS} words is unfrozen, plain and roomy")
