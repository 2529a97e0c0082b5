"""What is allowed in a crossword, and probably not meant."""

from collections.abc import Iterator

from gridpress.engine.crossword.log import quoted
from gridpress.engine.crossword.model import KINDS, Crossword, Position, places
from gridpress.engine.problems import InputError, Problem, counted, did_you_mean

UNPLACED = "Unplaced Clues"  # the section in which a conversion keeps clues that have no entry
_MOST_PICTURES = 10  # named one by one; an overlay can give hundreds


def _layers(puzzle: Crossword) -> Iterator[Problem]:
    unknown: dict[tuple[int, str], None] = {}
    undescribed: dict[tuple[int, str], list[Position]] = {}
    for position, cell in puzzle.cells():
        layers = cell.design + cell.decorations
        unknown |= {(each.line, each.kind): None for each in layers if each.kind not in KINDS}
        for line, phase in dict.fromkeys((x.line, x.phase) for x in layers if x.kind == "data"):
            if not cell.alts(phase):
                undescribed.setdefault((line, phase), []).append(position)
    for line, kind in unknown:
        message = f"the decoration kind {quoted(kind)} is unknown: it is kept, and not drawn."
        yield Problem(puzzle.where(line), message, did_you_mean(kind[:60], KINDS))
    for (line, when), positions in list(undescribed.items())[:_MOST_PICTURES]:
        yield Problem(
            puzzle.where(line),
            f"the picture at {places(positions)} has no alt= text for a screen reader.",
            f'in ## Decorations, give its character a line like "S. alt=A gold star {when}".',
        )
    if (more := len(undescribed) - _MOST_PICTURES) > 0:
        yield Problem(puzzle.source, f"alt= text is missing for {counted(more, 'more picture')}.")


def _missing(puzzle: Crossword, solution: bool) -> Iterator[Problem]:
    if not puzzle.has_clues:
        found = "every clue is blank." if puzzle.clues else "the file has no clues."
        yield Problem(puzzle.source, found, "write them under ## Clues in an .xd file.")
    unknown = [at for at, cell in puzzle.cells() if cell.is_open and not cell.readings]
    if solution and unknown:
        some = any(cell.readings for _, cell in puzzle.cells())
        found = f"the solution lacks {places(unknown)}." if some else "the file has no solution."
        yield Problem(puzzle.source, found, "fill in the letters under ## Grid in an .xd file.")


def lint_crossword(puzzle: Crossword) -> tuple[Problem, ...]:
    """Warnings about the puzzle itself, whatever file it came from."""
    problems = [*_layers(puzzle), *_missing(puzzle, solution=True)]
    for entry, clue in zip(puzzle.entries, puzzle.clues if puzzle.has_clues else (), strict=False):
        if not clue.markup and not all(puzzle.cell(at).given for at in entry.cells):
            blank = f"the clue for {entry.name} is blank."
            problems.append(
                Problem(puzzle.where(clue.line), blank, "write one, unless it is meant.")
            )
    if any(section.name == UNPLACED for section in puzzle.sections):
        unplaced = f"the clues under ## {UNPLACED} belong to no entry, and are not shown."
        problems.append(Problem(puzzle.source, unplaced, "move them to ## Clues or ## Notes."))
    return tuple(problems)


def require_complete(puzzle: Crossword, *, solution: bool = True) -> None:
    """Raise InputError unless the puzzle has clues and, if one is needed, a whole solution."""
    if problems := tuple(_missing(puzzle, solution)):
        raise InputError(*problems)
