"""What an edition frozen under the first rules still prints, though a new book would not."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from gridpress.engine.files.markdown import WRITING_LINE, header_of
from gridpress.engine.files.text import read_text
from gridpress.engine.plan.imprint import ISBN_HINT, isbn_fault
from gridpress.engine.plan.model import Plan
from gridpress.engine.plan.rules import LOCK_NAME, RULES
from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.entries import sign_fault

_MOVE_ON = f"put rules = {RULES} under format in {LOCK_NAME}; later pages may then move."


def _outdated(where: str, message: str, hint: str, subject: str) -> Problem:
    return Problem(where, message, hint, check="frozen-outdated", subject=subject)


def _markdown(plan: Plan) -> Iterator[Problem]:
    for path in dict.fromkeys((*plan.look.front_pages, *plan.look.back_pages)):
        with suppress(InputError):  # which is reported when its pages are set
            if header_of(text := read_text(path)):
                message = "this frozen edition prints the header between the first two --- lines."
                yield _outdated(str(path), message, f"to leave it out, {_MOVE_ON}", path.name)
            if any(WRITING_LINE in line and not line.strip(" _") for line in text.splitlines()):
                message = "in this frozen edition, a line of underscores starts a new page."
                yield _outdated(
                    str(path), message, f"for a line to write on, {_MOVE_ON}", path.name
                )


def first_rules_warnings(plan: Plan) -> Iterator[Problem]:
    if not plan.has_first_rules:
        return
    yield from _markdown(plan)
    if fault := isbn_fault(plan.isbn):
        yield _outdated(str(plan.source), fault, ISBN_HINT, plan.isbn)
    for theme in plan.themes:
        if sign := sign_fault(theme.message):
            message = f'the message "{theme.message}" {sign[0]}.'
            problem = _outdated(theme.where, message, sign[1], theme.message)
            yield replace(problem, severity="error")  # the solver finds other words than these
