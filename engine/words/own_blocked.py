"""A book's blocked words: its language's, its audience's, and its own from [contract]."""

from collections.abc import Iterator

from gridpress.engine.plan.model import Plan
from gridpress.engine.plan.pool_row import Row
from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.blocked import MIN_LETTERS, blocked_words
from gridpress.engine.words.entries import foreign_letter


def blocked_in(plan: Plan) -> frozenset[str]:
    blocked = tuple(row.text for row in plan.contract.blocked)
    allowed = tuple(row.text for row in plan.contract.allowed)
    return blocked_words(plan.language, plan.for_children, blocked, allowed)


def _fault(row: Row, plan: Plan) -> tuple[str, str] | None:
    letters = plan.language.letters(row.text)
    if any(map(str.isnumeric, row.text)):
        return "contains a digit, which no grid holds", "write it in letters."
    if any(sign in row.text for sign in ",;*?"):
        return "is not one word", 'write each word out, in quotes of its own: ["one", "two"].'
    if len(letters) < MIN_LETTERS:
        return f"has fewer than {MIN_LETTERS} letters, and any grid would spell it", "remove it."
    return foreign_letter(letters, plan.language)


def _errors(plan: Plan) -> Iterator[Problem]:
    contract, letters = plan.contract, plan.language.letters
    for key, rows in (("blocked", contract.blocked), ("allowed", contract.allowed)):
        for row in rows:
            if fault := _fault(row, plan):
                yield Problem(row.where, f'the {key} word "{row.text}" {fault[0]}.', fault[1])
    blocked = {letters(row.text) for row in contract.blocked}
    for row in contract.allowed:
        if letters(row.text) in blocked:
            message = f'"{row.text}" is both blocked and allowed.'
            yield Problem(row.where, message, "keep it in one of the two lists.")


def check_own_lists(plan: Plan) -> list[Problem]:
    """Refuses a faulty `blocked` or `allowed`, and warns of allowed words that stay blocked."""
    if errors := list(_errors(plan)):
        raise InputError(*errors)
    warnings = []
    for row in plan.contract.allowed:
        word = plan.language.letters(row.text)
        if held := sorted(b for b in blocked_in(plan) if b in word or b[::-1] in word):
            message = f'"{row.text}" is allowed, but it holds the blocked word {held[0]}.'
            hint = f'allow "{held[0]}" too.'
            warnings.append(
                Problem(row.where, message, hint, check="allowed-blocked", subject=row.text)
            )
    return warnings
