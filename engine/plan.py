"""A book's plan, as book.toml states it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gridpress.engine.files import inside
from gridpress.engine.language import LANGUAGES, Language, load_language
from gridpress.engine.problems import InputError, Problem
from gridpress.engine.settings import Table, read_table
from gridpress.engine.trims import MAX_INCHES, MIN_INCHES, TRIMS, Trim, parse_trim
from gridpress.engine.wordfiles import Row
from gridpress.engine.wordsearch.contract import Contract, read_contract
from gridpress.engine.wordsearch.difficulty import DIFFICULTIES

FORMAT = 1
MAX_PUZZLES = 5000
PRINTERS = ("kdp", "ingram", "lulu")
STYLES = ("classic", "modern", "children")
AUDIENCES = ("general", "children")
ANSWER_STYLES = ("outline", "band", "fade")
ANSWERS_PER_PAGE = (1, 2, 4, 6)
LETTER = Trim("8.5x11", 612, 792)


@dataclass(frozen=True)
class Theme:
    title: str
    difficulty: str = "medium"
    shape: str = ""
    message: str = ""
    trivia: str = ""
    where: str = ""
    rows: tuple[Row, ...] | None = None  # from a bare word file; None when a pool file holds them


@dataclass(frozen=True)
class Section:
    title: str
    themes: tuple[Theme, ...] = ()
    crosswords: tuple[Path, ...] = ()
    difficulty: str = "medium"
    intro: str = ""
    where: str = ""


@dataclass(frozen=True)
class Look:
    style: str = "classic"
    font: Path | None = None
    heading_font: Path | None = None
    bold_font: Path | None = None
    italic_font: Path | None = None
    lower_case: bool = False
    tick_boxes: bool = False
    openers: bool = False
    answers: str = "outline"
    answers_per_page: int = 0  # 0: worked out
    front_pages: tuple[Path, ...] = ()
    back_pages: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Cover:
    back_text: str = ""
    art: Path | None = None
    colour: str = ""
    words: tuple[str, ...] = ()  # to mark in the default art; none: some of the book's
    lettering: bool = True  # False where the art already carries the title
    spine_width: float = 0  # inches; 0: by the printer's formula
    where: str = ""


@dataclass(frozen=True)
class Waiver:
    check: str
    reason: str
    page: int | None
    subject: str | None
    where: str


@dataclass(frozen=True)
class Plan:
    title: str
    sections: tuple[Section, ...]
    source: Path  # book.toml, or the bare file or folder
    folder: Path | None = None  # the book's own; None for a bare file
    subtitle: str = ""
    author: str = ""
    publisher: str = ""
    isbn: str = ""
    year: str = ""
    language: Language = field(default_factory=lambda: load_language("en"))
    seed: int = 1
    trim: Trim = LETTER
    printer: str = ""
    paper: str = "white"
    ink: str = "black"
    large_print: bool = False
    front_matter: bool = True
    contract: Contract = field(default_factory=Contract)
    look: Look = field(default_factory=Look)
    cover: Cover = field(default_factory=Cover)
    waivers: tuple[Waiver, ...] = ()
    notes: tuple[str, ...] = ()  # how a bare file was read
    audience: str = ""  # as given; see `for_children`

    @property
    def for_children(self) -> bool:
        return _for_children(self.audience, self.look)

    @property
    def themes(self) -> list[Theme]:
        return [theme for section in self.sections for theme in section.themes]


def _for_children(audience: str, look: Look) -> bool:
    return (audience or look.style) == "children"


def slug(title: str) -> str:
    """The name of a section's folder or a theme's pool file."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFC", title).replace("İ", "i").lower())
    return re.sub(r"[\W_]+", "-", plain).strip("-")


def _files(table: Table, key: str, folder: Path) -> tuple[Path, ...]:
    paths = []
    for name in table.texts(key):
        path = inside(folder, name)
        if path is None:
            table.fault(key, f'"{name}" is outside the book\'s folder.', "copy it into the book.")
        elif not path.is_file():
            table.fault(key, f'there is no file "{path}".', "give its path from the book's folder.")
        else:
            paths.append(path)
    return tuple(paths)


def _file(table: Table, key: str, folder: Path) -> Path | None:
    paths = _files(table, key, folder)
    if len(paths) > 1:
        table.fault(key, f'"{key}" names {len(paths)} files.', "give one.")
    return next(iter(paths), None)


def _line(table: Table, key: str) -> str:
    return " ".join(table.get(key, "").split())


def _theme(table: Table, difficulty: str) -> Theme:
    theme = Theme(
        title=table.required("title"),
        difficulty=table.choice("difficulty", DIFFICULTIES, difficulty),
        shape=table.get("shape", ""),
        message=_line(table, "message"),
        trivia=_line(table, "trivia"),
        where=table.where(),
    )
    table.finish()
    return theme


def _section(table: Table, folder: Path) -> Section:
    difficulty = table.choice("difficulty", DIFFICULTIES, "medium")
    section = Section(
        title=table.required("title"),
        themes=tuple(_theme(item, difficulty) for item in table.tables("themes", "theme", "title")),
        crosswords=_files(table, "crosswords", folder),
        difficulty=difficulty,
        intro=_line(table, "intro"),
        where=table.where(),
    )
    if not table.raw("themes") and not table.raw("crosswords"):
        hint = 'give it themes = ["..."] or crosswords = ["..."].'
        table.fault("", f'the section "{section.title}" has no puzzles.', hint)
    table.finish()
    return section


def _look(table: Table, folder: Path) -> Look:
    style = table.choice("style", (*STYLES, "children's", "childrens"), "classic")
    per_page = table.get("answers_per_page", 0)
    if per_page and per_page not in ANSWERS_PER_PAGE:
        table.fault("answers_per_page", f'"answers_per_page" is {per_page}.', "give 1, 2, 4 or 6.")
    return Look(
        style="children" if style.startswith("children") else style,
        font=_file(table, "font", folder),
        heading_font=_file(table, "heading_font", folder),
        bold_font=_file(table, "bold_font", folder),
        italic_font=_file(table, "italic_font", folder),
        lower_case=table.get("lower_case", False),
        tick_boxes=table.get("tick_boxes", False),
        openers=table.get("openers", False),
        answers=table.choice("answers", ANSWER_STYLES, "outline"),
        answers_per_page=per_page,
        front_pages=_files(table, "front_pages", folder),
        back_pages=_files(table, "back_pages", folder),
    )


def _cover(table: Table, folder: Path) -> Cover:
    cover = Cover(
        back_text=table.get("back_text", ""),
        art=_file(table, "art", folder),
        colour=table.get("colour", "") or table.get("color", ""),
        words=table.texts("words"),
        lettering=table.get("lettering", True),
        spine_width=table.get("spine_width", 0.0),
        where=table.where(),
    )
    if cover.colour and not re.fullmatch("#[0-9a-fA-F]{6}", cover.colour):
        table.fault("colour", f'"{cover.colour}" is not a colour.', 'write it as "#1F4E5F".')
    if not 0 <= cover.spine_width < 4:
        table.fault("spine_width", f"the spine is {cover.spine_width} wide.", "give it in inches.")
    table.finish()
    return cover


def _waiver(table: Table) -> Waiver:
    check, reason = table.required("check"), table.required("reason")
    page, subject = table.get("page", 0), table.get("subject", "")
    table.finish()
    return Waiver(check, reason, page or None, subject or None, table.where())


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
            message = f'the {noun}s "{seen[name]}" and "{part.title}" would share their pools.'
            problems.append(Problem(part.where, message, "give each a title of its own."))
        seen[name] = part.title
    return problems


def load_plan(folder: Path) -> Plan:
    """Read `folder`/book.toml, reporting all of its faults at once."""
    path = folder / "book.toml"
    problems: list[Problem] = []
    table = read_table(path, problems)
    if (version := table.get("format", FORMAT)) != FORMAT:
        message = f"this book is in format {version}, and this Gridpress reads format {FORMAT}."
        raise InputError(Problem(table.where("format"), message, "upgrade Gridpress."))
    ink = table.choice("ink", ("black", "colour", "color"), "black")
    title = table.required("title")
    details = {
        key: _line(table, key) for key in ("subtitle", "author", "publisher", "isbn", "year")
    }
    language = load_language(table.choice("language", LANGUAGES, "en"))
    seed, trim = table.get("seed", 1), _trim(table)
    printer = table.choice("printer", PRINTERS, "")
    paper = table.choice("paper", ("white", "cream"), "white")
    large_print, look = table.get("large_print", False), _look(table, folder)
    audience = table.choice("audience", AUDIENCES, "")
    table.mark_top()
    plan = Plan(
        title=title,
        sections=tuple(_section(item, folder) for item in table.tables("section", "section")),
        source=path,
        folder=folder,
        subtitle=details["subtitle"],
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
        contract=read_contract(table.table("contract"), _for_children(audience, look)),
        audience=audience,
        look=look,
        cover=_cover(table.table("cover"), folder),
        waivers=tuple(_waiver(item) for item in table.tables("waiver", "waiver")),
    )
    table.finish()
    if not plan.sections:
        table.fault("", "the book has no section.", "add a [[section]] with a title and themes.")
    problems += _twins(plan.sections, "section")
    for section in plan.sections:
        problems += _twins(section.themes, "theme")
    if problems:
        raise InputError(*problems)
    return within_limits(plan)


def within_limits(plan: Plan) -> Plan:
    count = sum(len(section.themes) + len(section.crosswords) for section in plan.sections)
    if count > MAX_PUZZLES:
        message = f"the book has {count} puzzles; the limit is {MAX_PUZZLES}."
        raise InputError(Problem(str(plan.source), message, "split it into volumes."))
    return plan
