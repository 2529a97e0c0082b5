"""What the checks are told of a book's sources, as plain values. They get nothing that was made."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from itertools import accumulate
from pathlib import Path

from gridpress.checks.model.expected import (
    ContractLimits,
    Expected,
    ExpectedCover,
    ExpectedPuzzle,
    LeftOut,
    SourceRecord,
)
from gridpress.checks.model.printed import Job
from gridpress.checks.printers import PRINTERS, load_printer
from gridpress.engine.files.own_design import own_files, restyled
from gridpress.engine.files.text import read_text
from gridpress.engine.language import LANGUAGES
from gridpress.engine.plan.model import AUDIENCES, Cover
from gridpress.engine.problems import InputError, Problem, did_you_mean
from gridpress.engine.selection import PlannedSection
from gridpress.engine.words.pools import PoolFiles
from gridpress.expect.book import book_texts
from gridpress.expect.cover import cover_settings, cover_texts
from gridpress.expect.kinds import Planned, source_kind
from gridpress.expect.own_design import has_shadows
from gridpress.expect.puzzles import emphasised, with_shared, with_worksheet
from gridpress.expect.record import source_record
from gridpress.expect.wording import book_wordings
from gridpress.pipeline.language_data import every_language
from gridpress.pipeline.options import Options, checked
from gridpress.pipeline.prepare import Draft, check_losses, draft_book
from gridpress.pipeline.printer import printer_for, wants_pdfx
from gridpress.pipeline.source_findings import as_findings, stages_of, waivers_of
from gridpress.pipeline.sources import load_source
from gridpress.render.kinds import render_kind
from gridpress.render.pages.glyphs import plan_texts
from gridpress.render.text.fixed_texts import changed_texts

COVER_RECORD = "cover.json"


def _chapters(draft: Draft) -> list[PlannedSection]:
    """What is to be printed."""
    skipping = draft.design.plan.contract.skip_short_themes
    return [
        replace(section, puzzles=kept)
        for section in draft.sections
        if (kept := tuple(one for one in section.puzzles if not (skipping and one.short)))
    ]


def _expected(planned: Planned, section: int, draft: Draft, pools: PoolFiles) -> ExpectedPuzzle:
    kind, plan = source_kind(planned.spec.kind), draft.design.plan
    own = kind.expected(planned, section, draft.design, pools)
    texts = with_shared(own.texts, planned.spec, plan)
    if plan.versions:
        texts = with_worksheet(texts, kind.task(planned, plan), plan)
    per_page = render_kind(planned.spec.kind).per_page(planned.spec, draft.design)
    frozen = kind.frozen(planned.frozen) if planned.frozen else None
    own = replace(own, wording=kind.wording(planned, plan), frozen=frozen)
    return replace(own, texts=texts, per_page=per_page, answers_per_page=plan.look.answers_per_page)


def _puzzles(draft: Draft, pools: PoolFiles) -> Iterator[ExpectedPuzzle]:
    section = 0
    for chapter in _chapters(draft):
        for planned in chapter.puzzles:
            yield _expected(planned, section, draft, pools)
            section += draft.design.plan.contract.repeat_words  # each puzzle then stands alone
        section += 1


def _left_out(draft: Draft, pools: PoolFiles) -> Iterator[LeftOut]:
    """The generator's claim that a theme is short, with what the checks need to test it."""
    contract = draft.design.plan.contract
    if draft.frozen or not contract.skip_short_themes:
        return
    for place, section in enumerate(draft.sections):
        if any(planned.short for planned in section.puzzles):
            every = [(one, _expected(one, place, draft, pools)) for one in section.puzzles]
            for theme in (expected for planned, expected in every if planned.short):
                rivals = (one for _, one in every if one is not theme and one.kind == theme.kind)
                yield LeftOut(theme, () if contract.repeat_words else tuple(rivals))


def _key_ends(draft: Draft) -> tuple[int, ...]:
    ends = tuple(accumulate(len(chapter.puzzles) for chapter in _chapters(draft)))
    return ends if draft.design.plan.answers_after == "section" else ends[-1:]


def _user_texts(draft: Draft) -> Iterator[str]:
    plan = draft.design.plan
    yield from (text for text, _, _ in plan_texts(plan) if text)
    yield from map(read_text, plan.look.front_pages + plan.look.back_pages)
    for planned in draft.puzzles:
        entries = planned.pool.admitted if planned.pool else ()
        yield from (entry.text for entry in entries if not entry.text.isalpha())
        yield from source_kind(planned.spec.kind).user_texts(planned)


def make_expected(draft: Draft, edition: str = "print") -> Expected:
    design, plan, pools = draft.design, draft.design.plan, PoolFiles(draft.design.plan)
    numbers = {name: getattr(plan.contract, name) for name in ContractLimits.__dataclass_fields__}
    return Expected(
        title=plan.title,
        puzzles=tuple(_puzzles(draft, pools)),
        trim=(plan.trim.width, plan.trim.height),
        rules=None if plan.contract.all_words else ContractLimits(**numbers),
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
        waivers=waivers_of(plan),
        blocked=tuple(row.text for row in plan.contract.blocked),
        allowed=tuple(row.text for row in plan.contract.allowed),
        own_design=restyled(plan.folder),
        own_files=own_files(plan.folder),
        illustrated=any("![" in read_text(p) for p in plan.look.front_pages + plan.look.back_pages),
        texts=book_texts(plan, _chapters(draft)),
        left_out=tuple(_left_out(draft, pools)),
        pictured=any(part.picture for part in plan.sections)
        or any(s.picture for s in plan.puzzles),
        emphasised=emphasised(plan),
        earlier=draft.earlier,
        key_ends=_key_ends(draft),
        pdfx=edition == "print" and wants_pdfx(plan),
        compact_key=plan.has_compact_key,
        frozen=draft.frozen,
        wordings=tuple(book_wordings(plan, draft.sections)),
    )


def record_of(draft: Draft) -> SourceRecord:
    plan = draft.design.plan
    seed = plan.seed if draft.frozen_seed is None else draft.frozen_seed
    return source_record(plan, _chapters(draft), seed, draft.frozen)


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
    named = partial(printer_for, draft.design.plan) if draft else load_printer
    job = Job(
        # With no language given, a book of ours shows its own, which may be any of them.
        languages=every_language(language),
        language=language or "en",
        expected=make_expected(draft, edition) if draft else None,
        printer=named(printer) if printer else None,
        for_children=draft.design.plan.for_children if draft else audience == "children",
        source_findings=as_findings(draft.faults.warnings) if draft else (),
        source_stages=stages_of(draft) if draft else frozenset(),
    )
    return job.reworded(language, changed_texts(draft.design.plan)) if draft else job


def expected_cover(path: Path, draft: Draft | None, advisory: bool = False) -> ExpectedCover:
    """A spine's width that was given, and not worked out, holds only for the pages of that day."""
    cover = ExpectedCover(path, advisory=advisory)
    if draft:
        plan, fonts = draft.design.plan, frozenset(draft.design.faces)
        specs = [planned.spec for chapter in _chapters(draft) for planned in chapter.puzzles]
        texts, spine = cover_texts(plan, specs, fonts), plan.cover.spine_width
        cover = replace(cover, paper=plan.paper, ink=plan.ink, spine=spine, texts=texts)
        cover = replace(cover, pdfx=wants_pdfx(plan), has_shadows=has_shadows(plan.folder, True))
    with suppress(OSError, ValueError, KeyError, TypeError):  # a cover need not be ours
        record = json.loads(path.with_name(COVER_RECORD).read_bytes())
        if path.name == "cover.pdf" and cover.spine in (0, record["spine_width"]):
            spine, pages = float(record["spine_width"]), int(record["pages"])
            cover = replace(cover, spine=spine, spine_pages=pages)
        cover = replace(cover, recorded=record["sha256"] == sha256(path.read_bytes()).hexdigest())
        if draft and cover.recorded:
            now, then = cover_settings(draft.design.plan), record["settings"]
            now, then = ({"art_fit": Cover.art_fit, **settings} for settings in (now, then))
            # An earlier release recorded fewer.
            changed = (key for key in now if now[key] != then.get(key, now[key]))
            cover = replace(cover, changed=tuple(changed))
    return cover


def _page_count(pdf: Path | None) -> int:
    import pypdfium2

    from gridpress.checks.reading.pdf.images import PDFIUM

    try:
        with PDFIUM, pypdfium2.PdfDocument(pdf or b"") as document:
            return len(document)
    except (pypdfium2.PdfiumError, OSError):  # the checks' reader will say why
        return 0


def _in_colour(job: Job, quality: str) -> Job:
    """For a PDF without its sources, which would say what ink it is for."""
    if not (job.printer and job.printer.get("standard_colour")):
        raise InputError(Problem("--colour-quality", "is KDP's choice.", "add --printer kdp."))
    printer = job.printer.in_standard_colour() if quality == "standard" else job.printer
    return replace(job, printer=printer, cover=job.cover and replace(job.cover, ink="colour"))


def draft_to_verify(
    book: Path | None, language: str | None, pdf: Path | None, options: Options | None
) -> Draft | None:
    """The `pdf`'s page count sets the gutter, and so the width that an entry had to fit."""
    if not (book or (options and options.kind)):
        return None
    plan = load_source(book, options or Options(language=language))
    draft = draft_book(plan, _page_count(pdf) if plan.printer else 0)
    # A pool that has since gone short or stale is for the checks to find on the page.
    if not draft.faults.usable:
        draft.faults.raise_errors()
    check_losses(draft)
    return draft


def make_job(
    book: Path | None,
    printer: str | None = None,
    language: str | None = None,
    edition: str = "print",
    pdf: Path | None = None,
    options: Options | None = None,
    cover: Path | None = None,
    draft: Draft | None = None,
) -> Job:
    """`draft` is the book's `draft_to_verify`, if the caller has it already."""
    draft = draft or draft_to_verify(book, language, pdf, options)
    audience = (options and options.audience) or ""
    job = job_for(
        draft, (printer or "").lower(), (language or "").lower(), edition, audience.strip().lower()
    )
    if draft:
        digests, unasked = record_of(draft)
        # Any book may be held to a printer's rules, or against another volume.
        asides = {"printer": printer, "earlier": options and options.earlier}
        unasked |= {key for key, given in asides.items() if given}
        job = replace(job, sources=SourceRecord(digests, unasked))
    if draft and pdf and pdf.name == "interior.pdf" and edition == "print" and not cover:
        cover = next(pdf.parent.glob("cover.pdf"), None)
    if cover:
        job = replace(job, cover=expected_cover(cover, draft))
    quality = options and not draft and options.colour_quality and checked(options).colour_quality
    return _in_colour(job, quality) if quality else job
