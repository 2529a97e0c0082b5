"""Starting a book's folder, from a word file or from the demo."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from string import Template

from gridpress.engine.files import read_bytes, unwritable, write_atomically
from gridpress.engine.plan.model import Plan, Theme, slug
from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.language import load_language
from gridpress.engine.words.pool_files.write import pool_bytes
from gridpress.pipeline.sources import Options, likely_language, load_source
from gridpress.render.text.fixed_texts import fixed_texts

_STARTER = Path(__file__).parent / "starter"
_DEMO_REMARK = "\n# The demo's word lists are model-written: replace them with your own."
_DEMO_THEMES = {
    "Night Sky": Theme("", shape="circle"),
    "Baking Day": Theme("", message="The proof is in the pudding"),
}
_TITLE_BYTES = 200  # file systems allow 255 for a name


def starting_plan(source: Path | None, options: Options) -> Plan:
    """A plan of one section, whose themes hold their words and can each name a file."""
    plan = load_source(source, options) if source else _demo(options)
    if plan.folder:
        raise InputError(Problem(str(source), "is a book already.", "build it, or copy it."))
    notes = list(plan.notes)
    if options.language is None and (code := likely_language(plan)):
        plan = replace(plan, language=load_language(code))
        notes.append(f'The words seem to be {plan.language.name}, so the language is "{code}".')
    (section,) = plan.sections
    themes: dict[str, Theme] = {}
    for theme in section.themes:
        short = theme.title.encode()[:_TITLE_BYTES].decode(errors="ignore").strip()
        titles = (f"{short} {number}" if number > 1 else short for number in count(1))
        title = next(title for title in titles if slug(title) and slug(title) not in themes)
        themes[slug(title)] = replace(theme, title=title)
        if title != theme.title:
            notes.append(f'{theme.where}: "{theme.title}" is now "{title}", to name its pool file.')
    name = fixed_texts(plan.language)["wordsearch" if themes else "crossword"]
    files = [spec for spec in section.puzzles if not isinstance(spec, Theme)]
    section = replace(section, title=name, puzzles=(*themes.values(), *files))
    return replace(plan, sections=(section,), notes=tuple(notes), front_matter=True)


def _demo(options: Options) -> Plan:
    if options.layout or options.column:
        message = "--layout and --column say how to read a word file, and none is named."
        raise InputError(Problem("", message, "add --from FILE."))
    title = options.title or "My First Puzzle Book"
    plan = load_source(_STARTER / "demo.csv", replace(options, title=title))
    themes = tuple(
        replace(theme, shape=extra.shape, message=extra.message)
        for theme in plan.themes
        for extra in [_DEMO_THEMES.get(theme.title, theme)]
    )
    return replace(plan, sections=(replace(plan.sections[0], puzzles=themes),), notes=())


def _toml(value: str | int | bool) -> str:
    return json.dumps(value, ensure_ascii=False)  # TOML writes these as JSON does


def _theme_toml(theme: Theme) -> str:
    values = {"title": theme.title, "shape": theme.shape, "message": theme.message}
    keys = [f"{key} = {_toml(value)}" for key, value in values.items() if value]
    return f"{{ {', '.join(keys)} }}" if len(keys) > 1 else _toml(theme.title)


def _list_toml(items: Sequence[str]) -> str:
    return "[\n" + "".join(f"    {item},\n" for item in items) + "]"


def _book_toml(plan: Plan, pools: Path, crosswords: Sequence[Path]) -> str:
    contract, (section,) = plan.contract, plan.sections
    values: dict[str, str | int | bool] = {
        "title": plan.title,
        "language": plan.language.code,
        "seed": plan.seed,
        "trim": plan.trim.name,
        "style": plan.look.style,
        "ink": plan.ink,
        "large_print": plan.large_print,
        "words": "all" if contract.all_words else contract.words,
        "unusable": "skip" if contract.skip_unusable else "stop",
        "short_themes": "skip" if contract.skip_short_themes else "stop",
        "repeat_words": contract.repeat_words,
        "section": section.title,
        "difficulty": next((theme.difficulty for theme in section.themes), section.difficulty),
    }
    listed = f"crosswords = {_list_toml([_toml(path.as_posix()) for path in crosswords])}"
    return Template((_STARTER / "book.toml").read_text(encoding="utf-8")).substitute(
        {key: _toml(value) for key, value in values.items()},
        remark=_DEMO_REMARK * (plan.source.parent == _STARTER),
        printer=f"printer = {_toml(plan.printer)}" if plan.printer else '# printer = "kdp"',
        audience=f"audience = {_toml(plan.audience)}"
        if plan.audience
        else '# audience = "children"',
        pools=pools.as_posix(),
        themes=_list_toml([_theme_toml(theme) for theme in section.themes]),
        crosswords=listed if crosswords else '# crosswords = ["crosswords/first.xd"]',
    )


def write_book(plan: Plan, folder: Path) -> None:
    """Write all of the book or none of it, and nothing over a file that is there."""
    (section,) = plan.sections
    pools = Path("pools", slug(section.title))
    files = {Path("crosswords", path.name): read_bytes(path) for path in section.crosswords}
    book_toml = _book_toml(plan, pools, list(files)).encode(errors="replace")
    for theme in section.themes:
        path = pools / f"{slug(theme.title)}.csv"
        files[path] = pool_bytes(theme.rows or (), folder / path)
    files[Path("book.toml")] = book_toml  # last, since it is what makes the folder a book
    try:
        _refuse_taken(folder, [Path("book.toml"), Path("pools"), *files])
        parents = {parent for path in files for parent in (folder / path).parents}
        new_folders = sorted((path for path in parents if not path.exists()), reverse=True)
    except OSError as error:
        raise unwritable(folder, error) from error
    try:
        for path, data in files.items():
            write_atomically(folder / path, data)
    except BaseException:
        for undo in (*((folder / path).unlink for path in files), *(f.rmdir for f in new_folders)):
            with suppress(OSError):
                undo()
        raise


def _refuse_taken(folder: Path, names: Sequence[Path]) -> None:
    if folder.is_file():
        hint = f"name a folder for the book: gridpress new my-book --from {folder}"
        raise InputError(Problem(str(folder), "is a file, not a folder.", hint))
    for path in (folder / name for name in names):
        if path.exists() or path.is_symlink():
            message = "is there already, and `new` never overwrites."
            raise InputError(Problem(str(path), message, "name another folder."))
