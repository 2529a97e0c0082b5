"""The record of its sources that an interior carries: a digest for each key that shapes a page.

A key at its default is left out, so a release may add keys. Whatever else would give other digests
for the same sources, such as another way of choosing words, needs a new `FORMAT`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any

from gridpress.checks.model.expected import SourceRecord
from gridpress.engine.files import inside
from gridpress.engine.kinds import engine_kind
from gridpress.engine.plan.model import PICTURE_KEYS, Plan, PuzzleSpec
from gridpress.engine.selection import PlannedSection
from gridpress.engine.shapes import shape_stamp
from gridpress.expect.file_digests import design_files, digest, file_digest, markdown_page
from gridpress.expect.kinds import Planned, source_kind

FORMAT = "1"

_OFF_THE_PAGE = (
    *("source", "folder", "paper", "colour_quality", "cover"),
    *("waivers", "notes", "warnings"),
)
# What these change is measured on the page, or is recorded in another form.
_OF_THE_PLAN = (
    *("sections", "language", "seed", "trim", "contract", "look", "audience", "texts", "earlier"),
    *("pdfx", "is_frozen", "overridden", "front_pages", "back_pages"),
)
_OF_A_PUZZLE = ("where", "label", "rows", "path", "listing", "shape")
_LAYS_OUT_LISTS = ("words", "min_letters", "max_letters", "all_words")
# A lock settles what these would, and the checks hold the pages to the lock.
_MAKING = frozenset(("seed", "earlier", "word lists", "blocked", "allowed", "book.lock"))

Item = tuple[str, object]


def _given(value: Any, but: Sequence[str] = ()) -> Iterator[Item]:
    """A dataclass's fields, where they are not at their defaults."""
    for field in fields(value):
        if field.name not in but and (own := getattr(value, field.name)) != field.default:
            yield field.name, own


def _picture(value: str, plan: Plan) -> str:
    path = inside(plan.picture_folder, value)
    return file_digest(path) if path and path.is_file() else value


def _of_book(plan: Plan) -> Iterator[Item]:
    for part in (plan, plan.look):
        yield from _given(part, _OFF_THE_PAGE + _OF_THE_PLAN)
    yield "language", plan.language.code
    yield "trim", [round(side * 100) for side in (plan.trim.width, plan.trim.height)]
    yield "audience", plan.for_children
    yield "[texts]", sorted((own.key, own.text) for own in plan.texts if own.key != "with_answers")
    for key in ("front_pages", "back_pages"):
        yield key, [markdown_page(path, plan) for path in getattr(plan.look, key)]
    yield from design_files(plan.folder).items()
    if plan.themes:
        yield "[contract]", [getattr(plan.contract, key) for key in _LAYS_OUT_LISTS]
        for key in ("blocked", "allowed"):
            yield key, sorted(plan.language.letters(r.text) for r in getattr(plan.contract, key))


def _of_puzzle(spec: Any, plan: Plan) -> Iterator[Item]:
    for key, value in _given(spec, _OF_A_PUZZLE):
        yield key, _picture(str(value), plan) if key in PICTURE_KEYS else value
    if listing := getattr(spec, "listing", None):
        names = {"place": "list", "style": "list_style"}
        yield from ((names.get(key, key), value) for key, value in _given(listing))
    if getattr(spec, "shape", ""):
        yield "shape", shape_stamp(spec, plan.folder)


def _of_sections(plan: Plan, chapters: Sequence[PlannedSection]) -> Iterator[Item]:
    puzzles = [planned for chapter in chapters for planned in chapter.puzzles]
    specs: list[PuzzleSpec] = [planned.spec for planned in puzzles]
    yield "puzzles", [[planned.spec.kind for planned in one.puzzles] for one in chapters]
    for key in ("title", "intro", "picture"):
        values = [getattr(chapter.section, key) for chapter in chapters]
        values = [_picture(value, plan) if key in PICTURE_KEYS else value for value in values]
        yield f"a section's {key}", values
    by_key = defaultdict(list)
    for place, spec in enumerate(specs):
        for key, value in _of_puzzle(spec, plan):
            by_key[f"a puzzle's {key}"].append((place, value))
    yield from by_key.items()
    for name, pooled in (("word lists", True), ("puzzle files", False)):
        own = (planned for planned in puzzles if bool(planned.pool) == pooled)
        yield name, [read for one in own if (read := source_kind(one.spec.kind).recorded(one))]


def _of_making(puzzles: Sequence[Planned], seed: int) -> Iterator[Item]:
    if made := [planned for planned in puzzles if engine_kind(planned.spec.kind).rerolls]:
        yield "seed", str(seed)
        yield "earlier", made[0].series.stamp
        yield "book.lock", [(place, one.roll) for place, one in enumerate(made) if one.roll]


def source_record(
    plan: Plan, chapters: Sequence[PlannedSection], seed: int, frozen: bool
) -> SourceRecord:
    """`chapters` hold only the puzzles that are printed, and `seed` is the one that made them."""
    puzzles = [planned for chapter in chapters for planned in chapter.puzzles]
    items = *_of_book(plan), *_of_sections(plan, chapters), *_of_making(puzzles, seed)
    digests = {key: digest(value) for key, value in items if value not in ([], "")}
    flags = {} if frozen else {f"--{key}": "" for key in sorted(plan.overridden)}
    if "--seed" in flags:  # in clear, since one that was drawn is kept nowhere else
        flags["--seed"] = str(seed)
    return SourceRecord({"format": FORMAT, **digests, **flags}, _MAKING if frozen else frozenset())
