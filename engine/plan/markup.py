"""Markdown where none is drawn: in titles and names, and at the head of a page's file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from gridpress.engine.files.markdown import header_of, undrawable, unmarked
from gridpress.engine.files.text import read_text
from gridpress.engine.plan.model import Plan, PuzzleSpec, Theme, slug, with_specs
from gridpress.engine.problems import InputError, Problem


def _headers(plan: Plan) -> Iterator[str]:
    for path in (*plan.look.front_pages, *plan.look.back_pages):
        with suppress(InputError):  # which is reported when its pages are set
            if header_of(read_text(path)):
                yield f"{path.name}: the header between its first two --- lines is left out."


def without_markup(plan: Plan) -> Plan:
    """With a note of each thing that is left out."""
    notes = [] if plan.has_first_rules else list(_headers(plan))

    def plain(text: str, where: str = "") -> str:
        bare = unmarked(text)
        if bare == text or undrawable(text):  # which is refused with the fonts' other gaps
            return text
        if where and slug(bare) != slug(text):  # its words name its pool, and it in the lock
            message = f'the title "{text}" has Markdown, which a title cannot show.'
            raise InputError(Problem(where, message, "keep only its words."))
        notes.append(f'"{text}" is printed as "{bare}": only trivia and intros have emphasis.')
        return bare

    def drawable(text: str) -> str:
        if not (plan.has_first_rules and (markup := undrawable(text))):
            return text
        notes.append(f'"{text}" has {markup}, which this frozen edition prints as it is typed.')
        return re.sub(r"[~\[]", r"\\\g<0>", text)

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
    )
    sections = tuple(
        replace(one, title=plain(one.title, one.where), intro=drawable(one.intro))
        for one in plan.sections
    )
    return replace(plan, sections=sections, notes=(*plan.notes, *dict.fromkeys(notes)))
