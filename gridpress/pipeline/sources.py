"""From what was named on the command line to a plan: a book's folder, or a bare file."""

import re
from collections import Counter
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from gridpress.engine.plan.model import (
    AUDIENCES,
    DIFFICULTIES,
    PRINTERS,
    STYLES,
    Plan,
    PuzzleSpec,
    Section,
    Theme,
    slug,
    with_specs,
)
from gridpress.engine.plan.reader import load_plan, trim_fault, within_limits
from gridpress.engine.plan.trims import parse_trim
from gridpress.engine.problems import InputError, Problem, counted, did_you_mean
from gridpress.engine.words.contract import MAX_WORDS
from gridpress.engine.words.language import LANGUAGES, load_language
from gridpress.engine.words.pool_files.names import title_of
from gridpress.importers.wordfiles.reader import read_word_file

_CROSSWORDS = (".xd", ".puz", ".ipuz", ".jpz")
_CROSSWORD_JSON = re.compile(rb'ipuz\.org|"cells"\s*:.*"dimensions"|"body"\s*:\s*\[\s*\{', re.S)
_SAMPLE = 400  # entries, to tell a language by
_CHOICES = {
    "language": LANGUAGES,
    "difficulty": DIFFICULTIES,
    "printer": PRINTERS,
    "style": STYLES,
    "audience": AUDIENCES,
    "ink": ("black", "colour", "color"),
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

    def flags(self) -> list[str]:
        values = {f"--{f.name.replace('_', '-')}": getattr(self, f.name) for f in fields(self)}
        return [
            part
            for flag, value in values.items()
            if value is not None and value is not False
            for part in ([flag] if value is True else [flag, str(value)])
        ]


def _checked(options: Options) -> Options:
    problems, tidy = [], dict[str, Any]()
    for name, choices in _CHOICES.items():
        if (given := getattr(options, name)) is not None:
            tidy[name] = given.strip().lower()
            if tidy[name] not in choices:
                hint = did_you_mean(given, choices)
                problems.append(Problem(f"--{name}", f'cannot be "{given}".', hint))
    if options.trim is not None and not parse_trim(options.trim):
        problems.append(Problem("--trim", *trim_fault(options.trim)))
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


def with_options(plan: Plan, options: Options) -> Plan:
    options, contract = _checked(options), plan.contract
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
        level = spec.difficulty and (options.difficulty or spec.difficulty)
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
        large_print=plan.large_print or options.large_print,
        audience=options.audience or plan.audience,
    )
    if changed.for_children == plan.for_children:
        return changed
    return replace(changed, contract=contract.for_audience(changed.for_children))


def _is_crossword(path: Path) -> bool:
    if path.suffix.lower() != ".json" or not path.is_file():
        return path.suffix.lower() in _CROSSWORDS and path.is_file()
    with path.open("rb") as file:
        return bool(_CROSSWORD_JSON.search(file.read(100_000).replace(b"\\/", b"/")))


def likely_language(plan: Plan) -> str | None:
    """Another language, if its alphabet spells many more entries, or the file is named for it."""
    texts = [row.text for theme in plan.themes for row in theme.rows or ()]
    if all(text.isascii() for text in texts):
        return None
    texts = texts[:: len(texts) // _SAMPLE + 1]
    spelled = Counter(
        language.code
        for language in map(load_language, LANGUAGES)
        for text in texts
        if set(language.letters(text)) <= set(language.alphabet)
    )
    best = max(LANGUAGES, key=spelled.__getitem__)
    if spelled[best] > 1.5 * spelled[plan.language.code]:
        return best
    name = set(slug(plan.source.stem).split("-"))
    named = (code for code in LANGUAGES if {code, load_language(code).name.lower()} & name)
    return next((code for code in named if code != plan.language.code), None)


def _bare(path: Path, options: Options) -> Plan:
    files = sorted(path.glob("[!.]*")) if path.is_dir() else [path]
    crosswords = tuple(filter(_is_crossword, files))
    lists = [file for file in files if file.suffix.lower() in (".csv", ".tsv", ".txt", ".xlsx")]
    title, themes, notes = title_of(path), tuple[Theme, ...](), list[str]()
    if lists or not crosswords:
        read = read_word_file(path, options.layout, options.column)
        themes = tuple(Theme(one.title, where=one.where, rows=one.rows) for one in read.lists)
        words = counted(sum(len(one.rows) for one in read.lists), "word")
        notes = [f"Read {path} as {read.layout}: {counted(len(themes), 'theme')}, {words}."]
        notes += [n for n in read.notes if not n.startswith(tuple(f"{c}:" for c in crosswords))]
        title = read.title or title
    else:
        notes = [
            f"{file}: not a crossword, so not read." for file in files if file not in crosswords
        ]
    section = Section("", themes, crosswords, where=str(path))
    several = len(themes) + len(crosswords) > 1
    return within_limits(Plan(title, (section,), path, front_matter=several, notes=tuple(notes)))


def load_source(path: Path, options: Options) -> Plan:
    try:
        if path.name == "book.toml" and path.is_file():
            path = path.parent
        if not path.exists():
            hint = (
                "name a book's folder, a word file or a crossword; `gridpress new` starts a book."
            )
            raise InputError(Problem(str(path), "does not exist.", hint))
        if (path / "pools").is_dir() and not (path / "book.toml").exists():
            raise InputError(Problem(str(path), "has pools/ and no book.toml.", "write one."))
        if not (path / "book.toml").exists():
            return with_options(_bare(path, options), options)
    except OSError as error:
        message = f"cannot be read: {error.strerror}."
        raise InputError(Problem(str(path), message, "check its name and its rights.")) from error
    if options.layout or options.column:
        message = "--layout and --column are for a word file, and this is a book."
        raise InputError(Problem(str(path), message, "leave them out."))
    return with_options(load_plan(path), options)


def book_name(plan: Plan) -> str:
    """The name of its folder under build/."""
    source = (plan.folder or plan.source).resolve()
    return (source.name if source.is_dir() else source.stem) or "book"
