from dataclasses import replace

import pytest

from gallery.harness import Defect
from gallery.specimen import Book, book
from gridpress.checks.kinds import read_grids
from gridpress.delivery.freeze import freeze_book
from gridpress.engine.kinds.maze import grades, kind
from gridpress.engine.kinds.maze.model import BACK
from gridpress.engine.series import Identity
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from gridpress.render.kinds.maze import drawing, paths
from support.books import write_book

MAZES = """puzzles = [
  { kind = "maze", count = 2, size = 9, per_page = 4 },
  { kind = "maze", shape = "round", size = 14, per_page = 4 },
  { kind = "maze", shape = "heart", per_page = 4 },
]"""
KEYS = {"themes": 0, "difficulty": "easy", "section": MAZES}
SOUND = book(**KEYS)
FROZEN = Book(lambda folder: freeze_book(load_source(write_book(folder, **KEYS), Options())))
ENDS = 'start = "🐭", finish = "🧀"'
PICTURED = book(**KEYS | {"section": f'puzzles = [{{ kind = "maze", {ENDS} }}]'})
PUZZLES, ANSWERS = 5, 6
PLAIN, ROUND = 0, 2


def defect(check, name, spoil, says, page=PUZZLES, near_miss=None, book=SOUND):
    return Defect(check, name, spoil, page, near_miss, says, book)


def maze(specimen, which=PLAIN, page=PUZZLES):
    return read_grids(specimen.page(page), specimen.book.job).grids[which]


def on_route(found):
    middle = len(found.survey.route) // 2
    step = set(found.survey.route[middle : middle + 2])
    return next(side for side in found.lattice.sides if set(side) == step)


def off_route(found):
    free = found.survey.cells - set(found.survey.route)
    return next(s for s in found.lattice.sides if s not in found.walls and free.issuperset(s))


def inner_wall(found):
    return next(side for side in sorted(found.walls) if found.survey.cells.issuperset(side))


def ruled(pick, which=PLAIN, ends=(0, 1), pen="0 G 1 w", page=PUZZLES):
    """A line along one side of a cell."""

    def spoil(specimen):
        found = maze(specimen, which, page)
        shares = (ends[0] + (ends[1] - ends[0]) * step / 4 for step in range(5))
        first, *rest = ("{} {}".format(*found.lattice.along(pick(found), at)) for at in shares)
        specimen.draw(page, f"{pen} {first} m {' l '.join(rest)} l S")

    return spoil


def patched(name, change, module=drawing):
    """Print with a function's result changed. `change` also gets its arguments."""
    real = getattr(module, name)
    return lambda s: s.fault(f"{module.__name__}.{name}", lambda *a: change(real(*a), *a))


def with_a_door(made, *_):
    """One more in the middle row or ring."""
    middle = len(made.rows) // 2
    row = made.rows[middle]
    at = next(n for n in range(1, len(row)) if row[n] in "02" and row[n - 1] != ".")
    row = f"{row[:at]}{int(row[at]) | BACK}{row[at + 1 :]}"
    return replace(made, rows=(*made.rows[:middle], row, *made.rows[middle + 1 :]))


def without_outer_wall(specimen):
    patched("_square_walls", lambda walls, _: list(walls)[1:], paths)(specimen)


def wrong_maze_in_key(specimen):
    real = drawing.answer_figure
    specimen.fault(
        "gridpress.render.kinds.maze.kind.answer_figure",
        lambda m, *rest: real(with_a_door(m), *rest),
    )


def straight_through(_, made, pitch, beyond):
    across, down = (side * pitch for side in made.layout.extent)
    return f"M{pitch / 2} -1V{pitch / 2}H{across - pitch / 2}V{down + 1}"


def same_stream(specimen):
    real = kind.carve
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(kind.MazeKind, "identity", lambda _, maze: Identity((maze.title,)))
        specimen.fault(
            "gridpress.engine.kinds.maze.kind.carve", lambda *given: real(*given[:3], "one")
        )


def graded_as_medium(specimen):
    medium = grades.grade_of("medium", False)
    specimen.rewrite("book.toml", "size = 9", "size = 16").rewrite("book.toml", "14", "20")
    specimen.fault("gridpress.engine.kinds.maze.kind.grade_of", lambda *_: medium)


def css(rules):
    return lambda specimen: specimen.css(rules)


def source_has(old, new):
    return lambda specimen: specimen.rewrite("book.toml", old, new)


def printed_unfrozen(specimen):
    lock = specimen.folder / "book.lock"
    kept = lock.read_bytes()
    lock.unlink()
    specimen.rewrite("book.toml", "format = 1", "format = 1\nseed = 2").reprint()
    lock.write_bytes(kept)
    specimen.rewrite("book.toml", "\nseed = 2", "")


DEFECTS = [
    defect(
        "maze-route",
        "a wall shuts the route",
        ruled(on_route),
        "no route",
        near_miss=ruled(inner_wall),
    ),
    defect("maze-route", "a wall shuts a round maze", ruled(on_route, ROUND), "no route"),
    defect("maze-route", "a dead end is walled off", ruled(off_route), "cannot be reached"),
    defect("maze-route", "a wall is left out", patched("carve", with_a_door, kind), "loop"),
    defect(
        "maze-ends",
        "the arrows are hidden",
        css(".arrow { display: none }"),
        "0 arrows",
        near_miss=css(".maze .arrow { fill: #555 }"),
    ),
    defect("maze-ends", "the outer wall has a gap", without_outer_wall, "neither the start"),
    defect(
        "maze-ends",
        "the words are swapped",
        patched(
            "_labels",
            lambda parts, *_: [
                part.replace("Start", "Finish")
                if "Start" in part
                else part.replace("Finish", "Start")
                for part in parts
            ],
        ),
        "not by its arrow",
    ),
    defect(
        "maze-corridor",
        "thick walls leave no room for a pencil",
        css("#page-5 .walls { stroke-width: 5 }"),
        "a pencil needs",
        near_miss=css("#page-5 .walls { stroke-width: 1.6 }"),
    ),
    defect(
        "maze-corridor",
        "a crayon would not fit",
        lambda s: s.asked(for_children=True),
        "a crayon needs",
    ),
    defect("maze-corridor", "a doorway is half shut", ruled(on_route, ends=(0, 0.6)), "doorway"),
    defect(
        "maze-grade",
        "medium mazes are labelled easy",
        graded_as_medium,
        "easy is 40 to 119",
        near_miss=lambda s: s.asked(expected=None),
    ),
    defect(
        "maze-key",
        "the line goes through walls",
        patched("route_path", straight_through),
        "through a wall",
        ANSWERS,
        near_miss=css(".route { stroke-width: 1.5; stroke: #777 }"),
    ),
    defect(
        "maze-key",
        "the line stops short",
        patched("route_path", lambda path, *_: path.rpartition("L")[0].rpartition("L")[0]),
        "does not follow",
        ANSWERS,
    ),
    defect("maze-key", "there is no line", css(".route { display: none }"), "0 lines", ANSWERS),
    defect("maze-key", "the key has another maze", wrong_maze_in_key, "differs", ANSWERS),
    defect(
        "maze-ink",
        "a wall is painted out",
        ruled(inner_wall, pen="1 G 5 w"),
        "a wall cannot",
        near_miss=css(".maze .walls { stroke: #666 }"),
    ),
    defect(
        "maze-ink",
        "the walls are pale",
        css(".maze-page .walls, .frames .walls { stroke: #eee }"),
        "a wall cannot",
    ),
    defect(
        "maze-ink",
        "the line is white",
        css(".tile .route { stroke: #fff }"),
        "line cannot",
        ANSWERS,
    ),
    defect(
        "maze-ink",
        "a blot blocks a corridor",
        lambda s: s.cover(PUZZLES, maze(s).spot((4, 4)), "0 g"),
        "in a corridor",
    ),
    defect(
        "maze-repeated",
        "two mazes are one",
        same_stream,
        "the same maze",
        near_miss=lambda s: source_has("format = 1", "format = 1\nseed = 2")(s).reprint(),
    ),
    defect(
        "maze-shape",
        "a heart stands for an egg",
        source_has('"heart"', '"egg"'),
        "shape",
        near_miss=source_has('"round", size = 14', '"circle", size = 13'),
    ),
    defect("maze-shape", "the size is wrong", source_has("size = 9", "size = 10"), "9 cells"),
    defect(
        "maze-picture",
        "the pictures are swapped",
        source_has(ENDS, 'start = "🧀", finish = "🐭"'),
        "is not beside",
        near_miss=lambda s: s.asked(expected=None),
        book=PICTURED,
    ),
    defect(
        "maze-picture",
        "a picture lies on the maze",
        css(".maze image { transform: translateY(10px) }"),
        "overlaps",
        book=PICTURED,
    ),
    defect(
        "maze-lock",
        "the mazes are not the frozen ones",
        printed_unfrozen,
        "book.lock",
        near_miss=lambda s: source_has("format = 1", 'format = 1\nstyle = "modern"')(s).reprint(),
        book=FROZEN,
    ),
]
