"""Faults that a frozen book is printed with, though they would stop a new book."""

from collections.abc import Iterator
from contextlib import suppress

from gridpress.engine.files.text import read_text
from gridpress.engine.plan.imprint import ISBN_HINT, isbn_fault
from gridpress.engine.plan.lock_head import frozen_fault
from gridpress.engine.plan.markup import comment_faults
from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.entries import sign_fault


def frozen_faults(plan: Plan) -> list[Problem]:
    return [frozen_fault(problem) for problem in _faults(plan)] if plan.is_frozen else []


def _faults(plan: Plan) -> Iterator[Problem]:
    if fault := isbn_fault(plan.isbn):
        yield Problem(str(plan.source), fault, ISBN_HINT, subject=plan.isbn)
    for theme in plan.themes:
        if sign := sign_fault(theme.message):
            message = f'the message "{theme.message}" {sign[0]}.'
            yield Problem(theme.where, message, sign[1], subject=theme.message)
    for path in (*plan.look.front_pages, *plan.look.back_pages):
        with suppress(InputError):  # an unreadable file is reported when its pages are set
            yield from comment_faults(read_text(path), path)
