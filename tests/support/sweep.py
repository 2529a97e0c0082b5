"""Small books of random legal settings, each of which must be sound or have a remedy."""

import random

import tomlkit

from gridpress.checks.harness.verify import verify_pdf
from gridpress.engine.plan.listing import LIST_PLACES
from gridpress.engine.plan.model import DIFFICULTIES, PRINTERS, STYLES, slug
from gridpress.engine.plan.trims import TRIMS
from gridpress.engine.problems import GridpressError
from gridpress.engine.shapes import SHAPES
from gridpress.pipeline.build import print_interior
from gridpress.pipeline.expectations import job_for
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import check_fit, check_layout, draft_book, prepare
from gridpress.pipeline.source_messages import with_remedy
from gridpress.pipeline.sources import load_source
from support.books import POOLS, prepared, warm_chromium
from support.crosswords import XD, sunday
from support.lists import PASSAGE, clued
from support.pictured import ball

_KINDS = ["wordsearch"] * 6 + ["crisscross", "scramble", "sudoku", "maze", "crossword"]
_SOMETIMES = 0.25


def _some(rng, chance=_SOMETIMES, **choices):
    return {key: rng.choice(values) for key, values in choices.items() if rng.random() < chance}


def _listing(rng, chance):
    grids = ["10x10", "13x13", "15x15", "14x18", "20x20", "25x25"]
    styles = ["words", "clues", "no-vowels", "anagrams"]
    return _some(rng, chance, list=LIST_PLACES, grid=grids, list_style=styles)


def _puzzle(rng, title):
    kind, shapes = rng.choice(_KINDS), sorted(SHAPES)
    keys = {"kind": kind, **_some(rng, 0.2, picture=["🐝", "ball.png"])}
    if kind == "crossword":
        return keys | {"file": f"{slug(title)}.xd"}
    keys |= _some(rng, _SOMETIMES * (kind != "crisscross"), difficulty=DIFFICULTIES)
    if kind in ("sudoku", "maze"):
        own = {"size": [4, 6, 9]} if kind == "sudoku" else {"size": [12, 20, 40], "shape": shapes}
        return keys | _some(rng, 0.5, count=[2], per_page=[2, 4, 6], **own)
    keys |= {"title": title, **_some(rng, trivia=["A line of *trivia* stands under this title."])}
    if kind == "crisscross":
        return keys | _some(rng, word_bank=[True], fill_in=[True])
    if kind == "scramble":
        return keys | _some(rng, message=["Near"], word_bank=[True], clues=[False])
    if rng.random() < 0.1:
        return keys | {"passage": PASSAGE}
    messages = ["Well done", "Every road leads home at last"]
    return keys | _some(rng, shape=shapes, message=messages) | _listing(rng, 0.1)


def random_book(folder, seed):
    rng = random.Random(seed)
    titles = rng.sample(sorted(POOLS), 4)
    sections = [
        {"title": name, "puzzles": [_puzzle(rng, titles.pop()) for _ in range(rng.randint(1, 2))]}
        for name in ("One", "Two")[: rng.randint(1, 2)]
    ]
    keys = {
        "title": "Swept",
        "trim": rng.choice([*TRIMS, "170x240mm"]),
        "style": rng.choice(STYLES),
        **_some(rng, 0.35, large_print=[True], answers_per_page=[1, 2, 4, 6]),
        **_some(rng, tick_boxes=[True], answers_after=["section"], lower_case=[True]),
        **_some(rng, printer=PRINTERS, language=["es", "fr", "de", "nl", "pt"], ink=["colour"]),
        **_listing(rng, _SOMETIMES),
        "contract": _some(rng, 0.7, words=[6, 8, 12, 13, 15, 17, 18, 21, 24, 26, "all"]),
        "section": sections,
    }
    folder.mkdir(parents=True)
    (folder / "book.toml").write_text(tomlkit.dumps(keys), encoding="utf-8")
    (folder / "ball.png").write_bytes(ball())
    for section in sections:
        for puzzle in section["puzzles"]:
            if "file" in puzzle:
                (folder / puzzle["file"]).write_text(rng.choice([XD, sunday(15)]), encoding="utf-8")
            elif puzzle.get("title") and "passage" not in puzzle:
                pool = folder / "pools" / slug(section["title"]) / f"{slug(puzzle['title'])}.csv"
                pool.parent.mkdir(parents=True, exist_ok=True)
                words = enumerate(POOLS[puzzle["title"]], 1)
                clues = {word: f"Number {n} {'of many ' * (n % 3)}here" for n, word in words}
                pool.write_text(clued(clues), encoding="utf-8")
    return folder


def refusal(source, **flags):
    """As `build` would give it; None for a sound book."""
    plan = load_source(source, options := Options(**flags))
    try:
        with with_remedy([], plan, options):
            prepare(plan)
    except GridpressError as error:
        return error
    return None


def follow(remedy, folder):
    path = folder / "book.toml"
    keys = tomlkit.parse(path.read_text(encoding="utf-8"))
    for setting in remedy.settings:
        setting.apply(keys)
    path.write_text(tomlkit.dumps(keys), encoding="utf-8")


def lint_refuses(folder):
    try:
        draft = draft_book(load_source(folder, Options()))
    except GridpressError:
        return True
    check_layout(draft)
    check_fit(draft)
    return bool(draft.faults.errors)


def mended(folder):
    """The book as it is, or after the first remedy of its refusal."""
    if error := refusal(folder):
        assert error.problems[-1].remedies, f"no remedy for: {error}"
        assert lint_refuses(folder), f"lint lets through: {error}"
        follow(error.problems[-1].remedies[0], folder)
    return prepared(folder)


def failures(book, pdf):
    pdf.write_bytes(print_interior(book, warm_chromium()))
    report = verify_pdf(pdf, job_for(book.draft))
    found = [f"{one.check}: page {one.page}: {one.message}" for one in report.findings]
    return [] if report.ok else found or ["nothing was verified"]
