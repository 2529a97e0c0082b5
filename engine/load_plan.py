"""Reading a plan from book.toml, or from the same keys as data, with all of its faults at once."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from gridpress.engine.kinds import KINDS, SpecContext, difficulties_for, engine_kind, level_fault
from gridpress.engine.language import LANGUAGES, load_language
from gridpress.engine.plan.contract import read_contract
from gridpress.engine.plan.imprint import read_credit, read_isbn
from gridpress.engine.plan.keys import read_file, read_files, read_line, read_puzzle_files
from gridpress.engine.plan.listing import Listing, read_listing
from gridpress.engine.plan.lock_head import frozen_seed
from gridpress.engine.plan.markup import without_markup
from gridpress.engine.plan.model import (
    ANSWER_STYLES,
    ANSWERS_AFTER,
    ANSWERS_PER_PAGE,
    ART_FITS,
    AUDIENCES,
    COLOUR_QUALITIES,
    COVER_LAYOUTS,
    LETTER,
    PRINTERS,
    STYLES,
    TITLE_PLACES,
    Cover,
    Look,
    OwnText,
    Plan,
    PuzzleFile,
    PuzzleSpec,
    Section,
    Theme,
    Waiver,
    is_for_children,
    slug,
    with_specs,
)
from gridpress.engine.plan.pool_row import Row
from gridpress.engine.plan.seeds import derived_seed
from gridpress.engine.plan.table import Table, data_table, read_table
from gridpress.engine.plan.trims import MAX_INCHES, MIN_INCHES, TRIMS, Trim, parse_trim
from gridpress.engine.problems import InputError, Problem, did_you_mean

FORMAT = 1
MAX_PUZZLES = 5000
_EARLIER_ELSEWHERE = "copy it into the book, or take it out here and give it as --earlier FILE."


def read_item(kind: str, table: Table, context: SpecContext) -> list[PuzzleSpec]:
    """The specs of one item of `puzzles`. One that has no name is numbered within its kind."""
    picture = table.get("picture", "")
    specs = [replace(one, picture=picture) for one in engine_kind(kind).read_specs(table, context)]
    inherits = any(spec.difficulty == context.difficulty for spec in specs)
    if inherits and (fault := level_fault(kind, context.difficulty)):
        table.fault("", *fault)
    if all(spec.name for spec in specs):
        return specs
    first = 1 + sum(spec.kind == kind for spec in context.earlier)
    numbered = enumerate(specs, first)
    return [spec if spec.name else replace(spec, label=f"{kind} {n}") for n, spec in numbered]


def _section(table: Table, folder: Path | None, outer: Listing) -> Section:
    title = table.required("title")
    levels = difficulties_for(str(table.raw("difficulty") or "medium"))
    difficulty = table.choice("difficulty", levels, "medium")
    listing = read_listing(table, outer)
    specs: list[PuzzleSpec] = []

    def read(kind: str, item: Table) -> None:
        specs.extend(read_item(kind, item, SpecContext(folder, difficulty, (*specs,), listing)))
        item.finish()

    for item in table.tables("themes", "theme", "title"):
        read(Theme.kind, item)
    specs += read_puzzle_files(table, "crosswords", PuzzleFile.kind, folder)
    for item in table.tables("puzzles", "puzzle", marker="kind"):
        if not item.raw("kind"):
            hint = f'add kind = "...", with one of: {", ".join(KINDS)}.'
            item.fault("", 'this puzzle has no "kind".', hint)
        elif kind := item.choice("kind", KINDS, ""):
            read(kind, item)
    intro, picture = read_line(table, "intro"), table.get("picture", "")
    if not any(map(table.raw, ("themes", "crosswords", "puzzles"))):
        hint = 'give it themes = ["..."], crosswords = ["..."] or puzzles = [{ kind = "..." }].'
        table.fault("", f'the section "{title}" has no puzzles.', hint)
    table.finish()
    return Section(
        title,
        puzzles=specs,
        difficulty=difficulty,
        intro=intro,
        where=table.where(),
        picture=picture,
    )


def _look(table: Table, folder: Path | None) -> Look:
    style = table.choice("style", (*STYLES, "children's", "childrens"), "classic")
    per_page = table.get("answers_per_page", 0)
    if per_page and per_page not in ANSWERS_PER_PAGE:
        table.fault("answers_per_page", f'"answers_per_page" is {per_page}.', "give 1, 2, 4 or 6.")
    return Look(
        style="children" if style.startswith("children") else style,
        font=read_file(table, "font", folder),
        heading_font=read_file(table, "heading_font", folder),
        bold_font=read_file(table, "bold_font", folder),
        italic_font=read_file(table, "italic_font", folder),
        lower_case=table.get("lower_case", False),
        tick_boxes=table.get("tick_boxes", False),
        openers=table.get("openers", False),
        answers=table.choice("answers", ANSWER_STYLES, "outline"),
        answers_per_page=per_page,
        front_pages=read_files(table, "front_pages", folder),
        back_pages=read_files(table, "back_pages", folder),
    )


def _line_breaks(table: Table) -> tuple[str, ...]:
    texts = []
    for key in ("title", "subtitle"):
        lines = [" ".join(line.split()) for line in str(table.raw(key) or "").split("\n")]
        texts.append("\n".join(filter(None, lines)))
    return tuple(text for text in texts if "\n" in text)


def _cover(table: Table, folder: Path | None) -> Cover:
    cover = Cover(
        back_text=table.get("back_text", ""),
        art=read_file(table, "art", folder, "cover.art"),
        colour=table.get("colour", "") or table.get("color", ""),
        words=table.texts("words"),
        lettering=table.get("lettering", True),
        spine_width=table.get("spine_width", 0.0),
        layout=table.choice("layout", COVER_LAYOUTS, Cover.layout),
        title_place=table.choice("title_place", TITLE_PLACES, Cover.title_place),
        art_fit=table.choice("art_fit", ART_FITS, Cover.art_fit),
        where=table.where(),
    )
    if cover.colour and not re.fullmatch("#[0-9a-fA-F]{6}", cover.colour):
        table.fault("colour", f'"{cover.colour}" is not a colour.', 'write it as "#1F4E5F".')
    if not 0 <= cover.spine_width < 4:
        table.fault("spine_width", f"the spine is {cover.spine_width} wide.", "give it in inches.")
    table.finish()
    return cover


def _own_texts(table: Table) -> tuple[OwnText, ...]:
    keys = table.keys_given()
    return tuple(OwnText(key, read_line(table, key), table.where(key)) for key in keys)


def _waiver(table: Table) -> Waiver:
    check, reason = table.required("check"), table.required("reason")
    page, subject = table.get("page", 0), table.get("subject", "")
    measured = None if table.raw("measured") is None else table.get("measured", 0.0)
    table.finish()
    return Waiver(check, reason, page or None, subject or None, table.where(), measured)


def _trim(table: Table) -> Trim:
    name = table.get("trim", LETTER.name)
    if trim := parse_trim(name):
        return trim
    table.fault("trim", *trim_fault(name))
    return LETTER


def trim_fault(name: str) -> tuple[str, str]:
    sizes = f'width x height, from {MIN_INCHES} to {MAX_INCHES} inches, or "170x240mm"'
    return f'"{name}" is not a trim size.', f"use {', '.join(TRIMS)}, or {sizes}."


def _twins(parts: Sequence[Section] | Sequence[Theme], noun: str) -> list[Problem]:
    """Titles that would share a pool file or a folder."""
    seen: dict[str, str] = {}
    problems = []
    for part in parts:
        name = slug(part.title)
        if part.title and not name:
            message = f'the {noun} "{part.title}" has no letter or digit to name a file by.'
            problems.append(Problem(part.where, message, "add a word to its title."))
        elif name and name in seen:
            message = f'the {noun}s "{seen[name]}" and "{part.title}" would share their word lists.'
            problems.append(Problem(part.where, message, "give each a title of its own."))
        seen[name] = part.title
    return problems


def load_plan(folder: Path) -> Plan:
    path, problems = folder / "book.toml", list[Problem]()
    return read_plan(read_table(path, problems), path, folder, problems)


def plan_from_data(
    data: Mapping[str, Any],
    folder: Path | None = None,
    pools: Mapping[str, Iterable[str]] | None = None,
) -> Plan:
    """`data` has book.toml's keys. `pools` has words by their theme's title, in place of files."""
    source, problems = folder / "book.toml" if folder else Path("plan"), list[Problem]()
    plan = read_plan(data_table(data, source, problems), source, folder, problems)
    rows = {
        title: tuple(Row(" ".join(text.split()), where=f"{title}:{n}") for n, text in numbered)
        for title, texts in (pools or {}).items()
        for numbered in [enumerate(texts, 1)]
    }
    titles = [theme.title for theme in plan.themes if not theme.passage]
    for title in (title for title in rows if title not in titles):
        message = f'no theme is called "{title}".'
        problems.append(Problem("pools", message, did_you_mean(title, titles)))
    for title in (title for title in titles if title not in rows and not folder):
        problems.append(Problem("pools", f'"{title}" has no words.', "give it a list of them."))
    if problems:
        raise InputError(*problems)

    def filled(spec: PuzzleSpec) -> PuzzleSpec:
        if isinstance(spec, Theme) and not spec.passage:
            return replace(spec, rows=rows.get(spec.title))
        return spec

    return without_markup(with_specs(plan, filled))


def _seed(table: Table, folder: Path | None, title: str, author: str) -> int:
    """Without the key, a frozen book has the seed of its lock, whatever its title becomes."""
    frozen = frozen_seed(folder)
    return table.get("seed", derived_seed(title, author) if frozen is None else frozen)


def read_plan(table: Table, path: Path, folder: Path | None, problems: list[Problem]) -> Plan:
    if (version := table.get("format", FORMAT)) != FORMAT:
        message = f"this book is in format {version}, and this Gridpress reads format {FORMAT}."
        raise InputError(Problem(table.where("format"), message, "upgrade Gridpress."))
    ink = table.choice("ink", ("black", "colour", "color"), "black")
    title, is_frozen = table.required("title"), frozen_seed(folder) is not None
    details = {key: read_credit(table, key) for key in ("author", "publisher", "year")}
    details |= {
        "subtitle": read_line(table, "subtitle"),
        "isbn": read_isbn(table, strict=not is_frozen),
    }
    language = load_language(table.choice("language", LANGUAGES, "en"))
    seed, trim = _seed(table, folder, title, details["author"]), _trim(table)
    printer = table.choice("printer", PRINTERS, "")
    paper = table.choice("paper", ("white", "cream"), "white")
    large_print, look = table.get("large_print", False), _look(table, folder)
    audience = table.choice("audience", AUDIENCES, "")
    answers_after = table.choice("answers_after", ANSWERS_AFTER, "book")
    listing = read_listing(table, Listing())
    earlier = read_files(table, "earlier", folder, _EARLIER_ELSEWHERE)
    pdfx = table.get("pdfx", False) if table.raw("pdfx") is not None else None
    colour_quality = table.choice("colour_quality", COLOUR_QUALITIES, "premium")
    table.mark_top()
    plan = Plan(
        title=title,
        sections=tuple(
            _section(item, folder, listing) for item in table.tables("section", "section")
        ),
        source=path,
        folder=folder,
        subtitle=details["subtitle"],
        line_breaks=_line_breaks(table),
        author=details["author"],
        publisher=details["publisher"],
        isbn=details["isbn"],
        year=details["year"],
        language=language,
        seed=seed,
        trim=trim,
        printer=printer,
        paper=paper,
        ink="black" if ink == "black" else "colour",
        large_print=large_print,
        contract=read_contract(table.table("contract"), is_for_children(audience, look)),
        audience=audience,
        look=look,
        texts=_own_texts(table.table("texts")),
        answers_after=answers_after,
        earlier=earlier,
        is_frozen=is_frozen,
        pdfx=pdfx,
        colour_quality=colour_quality,
        cover=_cover(table.table("cover"), folder),
        waivers=tuple(_waiver(item) for item in table.tables("waiver", "waiver")),
    )
    table.finish()
    if not plan.sections:
        table.fault("", "the book has no section.", "add a [[section]] with a title and themes.")
    problems += _twins(plan.sections, "section")
    for section in plan.sections:
        for kind in dict.fromkeys(theme.kind for theme in section.themes):
            problems += _twins([theme for theme in section.themes if theme.kind == kind], "theme")
    if problems:
        raise InputError(*problems)
    return within_limits(plan)


def within_limits(plan: Plan) -> Plan:
    if (count := len(plan.puzzles)) > MAX_PUZZLES:
        message = f"the book has {count} puzzles; the limit is {MAX_PUZZLES}."
        raise InputError(Problem(str(plan.source), message, "split it into volumes."))
    return plan
