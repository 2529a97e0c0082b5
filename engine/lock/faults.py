"""Faults that a frozen book is printed with, though they would stop a new book."""

from collections.abc import Iterator

from gridpress.engine.plan.imprint import ISBN_HINT, isbn_fault
from gridpress.engine.plan.lock_head import frozen_fault
from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import Problem
from gridpress.engine.words.entries import sign_fault


def frozen_faults(plan: Plan) -> Iterator[Problem]:
    if not plan.is_frozen:
        return
    if fault := isbn_fault(plan.isbn):
        yield frozen_fault(str(plan.source), fault, ISBN_HINT, plan.isbn)
    for theme in plan.themes:
        if sign := sign_fault(theme.message):
            message = f'the message "{theme.message}" {sign[0]}.'
            yield frozen_fault(theme.where, message, sign[1], theme.message)
