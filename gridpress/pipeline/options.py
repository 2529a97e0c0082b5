"""The settings that flags give, and how they go over a plan's own."""

import builtins
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from gridpress.engine.kinds import KINDS, difficulties_for, engine_kind, level_fault
from gridpress.engine.language import LANGUAGES, load_language
from gridpress.engine.load_plan import MAX_PUZZLES, trim_fault
from gridpress.engine.plan.contract import MAX_WORDS
from gridpress.engine.plan.listing import LIST_PLACES, LIST_STYLES, Listing, grid_fault, parse_grid
from gridpress.engine.plan.model import (
    ANSWERS_AFTER,
    AUDIENCES,
    COLOUR_QUALITIES,
    PRINTERS,
    STYLES,
    Plan,
    PuzzleSpec,
    Theme,
    with_specs,
)
from gridpress.engine.plan.seeds import random_seed
from gridpress.engine.plan.trims import parse_trim
from gridpress.engine.problems import InputError, Problem, did_you_mean
from gridpress.pipeline.outline import (
    flag_name,
)

_LIST_FLAGS = ("grid", "list", "list_style")
_CHOICES = {
    "language": LANGUAGES,
    "kind": KINDS,
    "printer": PRINTERS,
    "style": STYLES,
    "audience": AUDIENCES,
    "answers_after": ANSWERS_AFTER,
    "ink": ("black", "colour", "color"),
    "colour_quality": COLOUR_QUALITIES,
    "list": LIST_PLACES,
    "list_style": LIST_STYLES,
}


@dataclass(frozen=True)
class Options:
    """Settings that go over book.toml's, or stand in for it. Each is a flag of the same name."""

    seed: int | None = None
    words: int | str | None = None  # a number, or "all"
    skip_unusable: bool = False
    skip_short_themes: bool = False
    repeat_words: bool = False
    language: str | None = None
    layout: str | None = None
    column: str | None = None
    title: str | None = None
    difficulty: str | None = None
    trim: str | None = None
    printer: str | None = None
    style: str | None = None
    ink: str | None = None
    large_print: bool = False
    audience: str | None = None
    kind: str | None = None
    count: int | None = None
    size: int | str | None = None
    shape: str | None = None
    per_page: int | None = None
    answers_after: str | None = None
    word_bank: bool = False
    fill_in: bool = False
    columns: str | None = None  # "B=theme, Blurb=trivia"
    grid: str | None = None
    list: str | None = None
    list_style: str | None = None
    earlier: Sequence[Path] | None = None  # besides the book's own
    pdfx: bool = False
    no_pdfx: bool = False
    colour_quality: str | None = None

    def flags(self) -> builtins.list[str]:
        values = {flag_name(f.name): getattr(self, f.name) for f in fields(self)}
        return [
            part
            for flag, value in values.items()
            if is_given(value)
            for one in (value if isinstance(value, list | tuple) else [value])
            for part in ([flag] if one is True else [flag, str(one)])
        ]


def is_given(value: object) -> bool:
    return value is not None and value is not False


def checked(options: Options) -> Options:
    problems, tidy = [], dict[str, Any]()
    levels = difficulties_for(options.difficulty or "easy")
    for name, choices in {**_CHOICES, "difficulty": levels}.items():
        if (given := getattr(options, name)) is not None:
            tidy[name] = given.strip().lower()
            if tidy[name] not in choices:
                flag, hint = f"--{name.replace('_', '-')}", did_you_mean(given, choices)
                problems.append(Problem(flag, f'cannot be "{given}".', hint))
    if options.trim is not None and not parse_trim(options.trim):
        problems.append(Problem("--trim", *trim_fault(options.trim)))
    if options.count is not None and not 0 < options.count <= MAX_PUZZLES:
        hint = f"give a number from 1 to {MAX_PUZZLES}."
        problems.append(Problem("--count", f"cannot be {options.count}.", hint))
    if options.pdfx and options.no_pdfx:
        problems.append(Problem("--pdfx", "cannot go with --no-pdfx.", "give one of them."))
    if options.grid is not None and not parse_grid(options.grid):
        problems.append(Problem("--grid", *grid_fault(options.grid)))
    if options.words is not None:
        words = tidy["words"] = str(options.words).strip().lower()
        if words != "all" and not (
            re.fullmatch("[0-9]{1,9}", words) and 0 < int(words) <= MAX_WORDS
        ):
            hint = f'give a number from 1 to {MAX_WORDS}, or "all".'
            problems.append(Problem("--words", f'cannot be "{options.words}".', hint))
    if problems:
        raise InputError(*problems)
    return replace(options, **tidy)


def with_drawn_seed(source: Path | None, options: Options) -> Options:
    """Without words or a book.toml, only the seed sets one user's puzzles apart from another's."""
    kind = (options.kind or "").strip().lower()
    if source or options.seed is not None or kind not in KINDS or engine_kind(kind).uses_words:
        return options
    return replace(options, seed=random_seed())


def _listing(theme: Theme, options: Options) -> Listing:
    """A passage stays one, since it has no other words."""
    own, style = theme.listing, None if theme.passage else options.list_style
    grid = parse_grid(options.grid or "") or own.grid
    return Listing(grid, options.list or own.place, style or own.style)


def with_options(plan: Plan, options: Options) -> Plan:
    options, contract = checked(options), plan.contract
    if Theme.kind not in plan.kinds:
        refuse_flags(options, _LIST_FLAGS, "is for word searches, and there are none.")
    if options.words is not None:
        every = options.words == "all"
        words = contract.words if every else int(options.words)
        contract = replace(contract, words=words, all_words=every, where="--words")
    contract = replace(
        contract,
        skip_unusable=contract.skip_unusable or options.skip_unusable,
        skip_short_themes=contract.skip_short_themes or options.skip_short_themes,
        repeat_words=contract.repeat_words or options.repeat_words,
    )
    title = " ".join((options.title or "").split())

    def with_flags(spec: PuzzleSpec) -> PuzzleSpec:
        if isinstance(spec, Theme):
            spec = replace(spec, listing=_listing(spec, options))
        level = spec.difficulty and (options.difficulty or spec.difficulty)
        if level != spec.difficulty and (fault := level_fault(spec.kind, level)):
            raise InputError(Problem("--difficulty", *fault))
        lone = title and spec.title and not plan.front_matter
        return replace(spec, difficulty=level, title=title if lone else spec.title)

    changed = replace(
        with_specs(plan, with_flags),
        title=title or plan.title,
        contract=contract,
        seed=plan.seed if options.seed is None else options.seed,
        language=load_language(options.language) if options.language else plan.language,
        trim=parse_trim(options.trim or "") or plan.trim,
        printer=options.printer or plan.printer,
        look=replace(plan.look, style=options.style or plan.look.style),
        ink=(options.ink or plan.ink).replace("color", "colour"),
        pdfx=options.pdfx or (False if options.no_pdfx else plan.pdfx),
        colour_quality=options.colour_quality or plan.colour_quality,
        large_print=plan.large_print or options.large_print,
        audience=options.audience or plan.audience,
        earlier=(*plan.earlier, *map(Path, options.earlier or ())),
        answers_after=options.answers_after or plan.answers_after,
    )
    keys = (key for key in ("seed", "earlier") if getattr(changed, key) != getattr(plan, key))
    changed = replace(changed, overridden=plan.overridden.union(keys))
    if changed.for_children == plan.for_children:
        return changed
    return replace(changed, contract=contract.for_audience(changed.for_children))


def refuse_flags(options: Options, names: Iterable[str], message: str) -> None:
    if given := [name for name in names if is_given(getattr(options, name))]:
        raise InputError(*(Problem(flag_name(name), message, "leave it out.") for name in given))
