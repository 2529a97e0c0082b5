"""What the checks are told of a book's sources, as plain values. They get nothing that was made."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from gridpress.checks.order import (
    Order,
    OrderedCover,
    OrderedPuzzle,
    Rules,
    Tongue,
    Waiver,
)
from gridpress.checks.printed import Job
from gridpress.checks.printers import PRINTERS, load_printer
from gridpress.engine.blocked import read_lists
from gridpress.engine.language import LANGUAGES, load_language
from gridpress.engine.plan import AUDIENCES, Plan
from gridpress.engine.pools import PoolFiles
from gridpress.engine.problems import InputError, Problem, did_you_mean
from gridpress.engine.wordfiles import read_text
from gridpress.making import Draft, draft_book
from gridpress.render.glyphs import plan_texts
from gridpress.render.overrides import restyled
from gridpress.render.wordsearch.layout import list_layout
from gridpress.sources import Options, load_source
from gridpress.texts.book import book_texts
from gridpress.texts.puzzles import word_search_texts
from gridpress.wordsearch_order import left_out, ordered_word_search

COVER_RECORD = "cover.json"


@cache
def _tongue(code: str, with_blocked: bool) -> Tongue:
    language = load_language(code)
    general, children = read_lists(language) if with_blocked else (frozenset[str](),) * 2
    spelling = language.alphabet, language.respellings
    return Tongue(code, *spelling, language.texts, general, children, language.special_capitals)


def _puzzles(draft: Draft) -> Iterator[OrderedPuzzle]:
    plan, section = draft.design.plan, 0
    contract, files = plan.contract, PoolFiles(plan)
    for lineup in draft.lineups:
        short = [slot.pool.theme for slot in lineup.slots if not slot.entries]
        for theme in lineup.section.themes:
            if not (contract.skip_short_themes and theme in short):
                puzzle = ordered_word_search(draft, files, lineup.section, theme, section)
                yield replace(puzzle, texts=word_search_texts(plan, lineup.section, theme))
                section += contract.repeat_words  # each puzzle then stands alone
        for crossword in lineup.crosswords.values():
            from gridpress.crossword_order import ordered_crossword
            from gridpress.texts.crossword import crossword_texts

            texts = crossword_texts(plan, lineup.section, crossword)
            yield replace(ordered_crossword(crossword, section, draft.design), texts=texts)
        section += 1


def _user_texts(draft: Draft) -> Iterator[str]:
    plan = draft.design.plan
    yield from (text for text, _, _ in plan_texts(plan) if text)
    yield from map(read_text, plan.look.front_pages + plan.look.back_pages)
    yield from (e.text for slot in draft.slots for e in slot.pool.admitted if not e.text.isalpha())
    for crossword in (one for lineup in draft.lineups for one in lineup.crosswords.values()):
        from gridpress.crossword_order import user_texts

        yield from user_texts(crossword)


def make_order(draft: Draft, edition: str = "print") -> Order:
    design, plan = draft.design, draft.design.plan
    numbers = {name: getattr(plan.contract, name) for name in Rules.__dataclass_fields__}
    listing = list_layout(design)
    return Order(
        title=plan.title,
        puzzles=tuple(_puzzles(draft)),
        trim=(plan.trim.width, plan.trim.height),
        rules=None if plan.contract.all_words else Rules(**numbers),
        columns=listing.columns,
        list_size=listing.size,
        fonts=frozenset(design.faces),
        user_texts=tuple(_user_texts(draft)),
        ink=plan.ink,
        large_print=plan.large_print,
        edition=edition,
        lower_case=plan.look.lower_case,
        tick_boxes=plan.look.tick_boxes,
        front_matter=plan.front_matter,
        paper=plan.paper,
        margins=(design.inside, design.outside),
        waivers=tuple(Waiver(w.check, w.reason, w.page, w.subject, w.where) for w in plan.waivers),
        blocked=tuple(row.text for row in plan.contract.blocked),
        allowed=tuple(row.text for row in plan.contract.allowed),
        own_design=restyled(plan.folder),
        illustrated=any("![" in read_text(p) for p in plan.look.front_pages + plan.look.back_pages),
        texts=book_texts(plan, draft.lineups),
        left_out=tuple(left_out(draft)),
    )


def job_for(
    draft: Draft | None,
    printer: str = "",
    language: str = "",
    edition: str = "print",
    audience: str = "",
) -> Job:
    for flag, value, known in (
        ("--printer", printer, PRINTERS),
        ("--language", language, LANGUAGES),
        ("--audience", audience, AUDIENCES),
    ):
        if value and value not in known:
            raise InputError(Problem(flag, f'cannot be "{value}".', did_you_mean(value, known)))
    if draft:
        language = language or draft.design.plan.language.code
        printer = printer or (draft.design.plan.printer if edition == "print" else "")
    return Job(
        # With no language given, a book of ours shows its own, which may be any of them.
        tongues={code: _tongue(code, language in ("", code)) for code in LANGUAGES},
        language=language or "en",
        order=make_order(draft, edition) if draft else None,
        printer=load_printer(printer) if printer else None,
        for_children=draft.design.plan.for_children if draft else audience == "children",
    )


def ordered_cover(path: Path, plan: Plan | None, advisory: bool = False) -> OrderedCover:
    """A spine's width that was given, and not worked out, holds only for the pages of that day."""
    spine, pages = plan.cover.spine_width if plan else 0, 0
    with suppress(OSError, ValueError, KeyError, TypeError):  # a cover need not be ours
        record = json.loads(path.with_name(COVER_RECORD).read_bytes())
        if path.name == "cover.pdf" and spine in (0, record["spine_width"]):
            spine, pages = float(record["spine_width"]), int(record["pages"])
    paper, ink = (plan.paper, plan.ink) if plan else ("white", "black")
    return OrderedCover(path, paper, ink, spine, pages, advisory)


def _page_count(pdf: Path | None) -> int:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(pdf or b"") as document:
            return len(document)
    except (pypdfium2.PdfiumError, OSError):  # the checks' reader will say why
        return 0


def make_job(
    book: Path | None,
    printer: str | None = None,
    language: str | None = None,
    edition: str = "print",
    pdf: Path | None = None,
    options: Options | None = None,
    cover: Path | None = None,
) -> Job:
    """The `pdf`'s page count sets the gutter, and so the width that an entry had to fit."""
    draft = None
    if book:
        plan = load_source(book, options or Options(language=language))
        draft = draft_book(plan, _page_count(pdf) if plan.printer else 0)
        # A pool that has since gone short or stale is for the checks to find on the page.
        if not draft.faults.usable:
            draft.faults.raise_errors()
    audience = (options and options.audience) or ""
    job = job_for(
        draft, (printer or "").lower(), (language or "").lower(), edition, audience.strip().lower()
    )
    if draft and pdf and pdf.name == "interior.pdf" and edition == "print" and not cover:
        cover = next(pdf.parent.glob("cover.pdf"), None)
    if cover:
        return replace(job, cover=ordered_cover(cover, draft.design.plan if draft else None))
    return job
