"""Markdown where none is drawn: in titles, names and clues, and at the head of a page's file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gridpress.engine.files.markdown import (
    header_of,
    unclosed_comment,
    uncommented,
    undrawable,
    unmarked,
)
from gridpress.engine.files.text import read_text
from gridpress.engine.plan.lock_head import frozen_fault
from gridpress.engine.plan.model import Plan, PuzzleSpec, Theme, slug, with_specs
from gridpress.engine.plan.pool_row import Row
from gridpress.engine.problems import InputError, Problem, counted

_UNMARK = "take the marks out; for a star, write \\*."


def _dropped(where: str, message: str, hint: str, subject: str) -> Problem:
    return Problem(where, message, hint, check="markup-dropped", subject=subject)


def _headers(plan: Plan) -> Iterator[Problem]:
    for path in (*plan.look.front_pages, *plan.look.back_pages):
        with suppress(InputError):  # which is reported when its pages are set
            if header_of(read_text(path)):
                message = "the header between its first two --- lines is left out."
                hint = "delete it, or take the first --- out to print it."
                yield _dropped(str(path), message, hint, path.name)


def comment_faults(page: str, path: Path) -> list[Problem]:
    if not (line := unclosed_comment(page)):
        return []
    message = "a comment starts with <!-- and is never closed."
    return [Problem(f"{path}:{line}", message, "end it with -->.", subject=path.name)]


def with_plain_clues(rows: tuple[Row, ...]) -> tuple[tuple[Row, ...], list[Problem]]:
    """The rows with their clues' Markdown removed, and one warning for them all."""
    clues = {row.clue for row in rows if row.clue and not undrawable(row.clue)}
    bare = {clue: text for clue in clues if (text := unmarked(clue)) != clue}
    if not bare:
        return rows, []
    plain = tuple(replace(row, clue=bare[row.clue]) if row.clue in bare else row for row in rows)
    if not (marked := [row for row in rows if row.clue in bare and "\\" not in row.clue]):
        return plain, []
    others = f", and so for {counted(len(marked) - 1, 'other')}" if len(marked) > 1 else ""
    message = f'a clue has no emphasis, so this one is printed as "{bare[marked[0].clue]}"{others}.'
    return plain, [_dropped(marked[0].where, message, _UNMARK, marked[0].text)]


def is_same_clue(locked: str, plain: str) -> bool:
    """Whether two clues are the same, though the lock may hold its own with Markdown."""
    return plain == locked or plain == unmarked(locked)


def _plain_lines(text: str) -> str:
    return "\n".join(map(unmarked, uncommented(text).split("\n")))


def without_markup(plan: Plan) -> Plan:
    """The plan without Markdown where that cannot be printed, and with a warning for each place."""
    warnings = list(_headers(plan))

    def plain(text: str, where: str = "") -> str:
        text = uncommented(text)
        bare = unmarked(text)
        if bare == text or undrawable(text):  # `undrawable_markup` reports that
            return text
        if where and slug(bare) != slug(text):  # a title names its pool, and its puzzle in the lock
            message = f'the title "{text}" has Markdown, which a title cannot show.'
            problem = Problem(where, message, "keep only its words.", subject=text)
            if not plan.is_frozen:
                raise InputError(problem)
            warnings.append(frozen_fault(problem))
            return text
        message = f'"{text}" is printed as "{bare}": only trivia and intros have emphasis.'
        warnings.append(_dropped(where or str(plan.source), message, _UNMARK, bare))
        return bare

    def drawable(text: str) -> str:
        text = uncommented(text)
        if not (plan.is_frozen and (markup := undrawable(text))):
            return text
        message = f'"{text}" has {markup}, which this frozen edition prints as it is typed.'
        warnings.append(
            frozen_fault(Problem(str(plan.source), message, "take it out.", subject=text))
        )
        return re.sub(r"[~\[<]", r"\\\g<0>", text)

    def plain_spec(spec: PuzzleSpec) -> PuzzleSpec:
        spec = replace(spec, title=plain(spec.title, spec.where))
        if not isinstance(spec, Theme):
            return spec
        return replace(spec, message=plain(spec.message), trivia=drawable(spec.trivia))

    plan = replace(
        with_specs(plan, plain_spec),
        title=plain(plan.title),
        subtitle=plain(plan.subtitle),
        author=plain(plan.author),
        publisher=plain(plan.publisher),
        line_breaks=tuple(map(_plain_lines, plan.line_breaks)),
        cover=replace(plan.cover, back_text=uncommented(plan.cover.back_text)),
    )
    sections = tuple(
        replace(one, title=plain(one.title, one.where), intro=drawable(one.intro))
        for one in plan.sections
    )
    return replace(plan, sections=sections, warnings=(*plan.warnings, *dict.fromkeys(warnings)))
