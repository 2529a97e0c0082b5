"""Gridpress from Python: `load`, `build` and `verify`."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gridpress.delivery.build import (
    Built,
    build_files,
    deliver,
    folder_lock,
    out_folder,
    print_interior,
)
from gridpress.delivery.old_proof import marking_old_proof
from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import GridpressError, InputError, Problem
from gridpress.pipeline.options import Options, with_drawn_seed, with_options
from gridpress.pipeline.outputs import Outputs, plan_sources
from gridpress.pipeline.prepare import prepare
from gridpress.pipeline.sources import load_book
from gridpress.remedies.offer import after_trial, load_with_remedy, with_remedy
from gridpress.remedies.trial import PlanTrial
from gridpress.render.pdf.chromium import Chromium

if TYPE_CHECKING:
    from gridpress.checks.model.report import Report

Place = str | PathLike[str]


def load(
    book: Place | Mapping[str, Any] | None = None,
    options: Options | None = None,
    *,
    folder: Place | None = None,
    pools: Mapping[str, Iterable[str]] | None = None,
) -> Plan:
    """Read a book's folder, a word file or a crossword. Raises `GridpressError`.

    Or take book.toml's keys as data, with each theme's words in `pools` or its files in `folder`.
    A kind that needs no words needs no `book`: give `Options(kind=..., count=...)`.
    Unless you give one, its seed is drawn at random, and is the plan's `seed`.
    """
    if isinstance(book, Mapping):
        own_folder = None if folder is None else Path(folder)
        return load_book(own_folder, options or Options(), book, pools)
    if folder or pools:
        raise TypeError("`folder` and `pools` go with a plan that is given as data")
    source = None if book is None else Path(book)
    return load_with_remedy(source, with_drawn_seed(source, options or Options()))


def build(
    book: Place | Plan,
    out: Place | None = None,
    *,
    seed: int | None = None,
    verify: bool = True,
    edition: str = "print",
    progress: Callable[[int, int], None] | None = None,
    force: bool = False,
) -> Built:
    """Print a book into `out` and prove it.

    Faulty sources raise `GridpressError`, and so does a file of the user's that would be replaced
    without `force`. A PDF that fails a check does not: see `Built.ok`.
    """
    source = Path(book) if isinstance(book, str | PathLike) else book
    folder = out_folder(source, None if out is None else Path(out), edition)
    with marking_old_proof(folder):
        options = Options(seed=seed)
        plan = with_options(book if isinstance(book, Plan) else load(book), options)
        outputs = Outputs([*plan_sources(plan)], force, "give another `out`", "force=True")
        outputs.check(build_files(plan, folder, verify))
        if isinstance(book, Plan):
            try:
                prepared = prepare(plan)
            except GridpressError as error:
                raise after_trial(error, plan, PlanTrial(plan)) from None
        else:
            with with_remedy([], plan, options):
                prepared = prepare(plan)
        with folder_lock(folder):
            with Chromium() as chromium:
                pdf = print_interior(prepared, chromium, edition)
            return deliver(prepared, pdf, folder, verify, edition, progress, force=force)


def verify(
    pdf: Place,
    book: Place | None = None,
    printer: str | None = None,
    *,
    language: str | None = None,
    edition: str = "print",
    options: Options | None = None,
    cover: Place | None = None,
    key: Place | None = None,
) -> "Report":
    """Check any PDF of puzzles; with `book`, against its sources too. `key` has its answers."""
    from gridpress.checks.runner.verify import UnreadableKey, UnreadablePdf, verify_pdf
    from gridpress.delivery.jobs import make_job

    path, source = Path(pdf), None if book is None else Path(book)
    wrap = None if cover is None else Path(cover)
    try:
        job = make_job(source, printer, language, edition, path, options, wrap)
        return verify_pdf(path, job, key=None if key is None else Path(key))
    except UnreadablePdf as error:
        where = key if isinstance(error, UnreadableKey) else pdf
        raise InputError(Problem(str(where), error.message, error.hint)) from error
