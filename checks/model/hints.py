"""Hints that name a book's own CSS or templates, if it has any."""

from collections.abc import Sequence
from typing import Self

_LOOK = "look in {own} for a rule that moves, hides or resizes this."


class DesignHint(str):
    """The hint for a fault that CSS can cause. Its text is for a book that has none.

    `styled` takes its place in a book that has some, with `{own}` for the files.
    """

    styled: str

    def __new__(cls, plain: str, styled: str = _LOOK) -> Self:
        hint = super().__new__(cls, plain)
        hint.styled = styled
        return hint


REBUILD = DesignHint("build the book again; if this comes back, it is a fault in Gridpress.")
MISDRAWN = DesignHint("make the PDF again, and do not edit it afterwards.")
STALE = DesignHint(
    "build the book again: the PDF is older than its sources, or comes from others.",
    f"{_LOOK} If there is none, the PDF is older than its sources, or comes from others.",
)


def or_design(hint: str) -> DesignHint:
    """For a hint that holds good in any book, though CSS could be the cause instead."""
    return DesignHint(hint, hint + " A rule in {own} may be the cause.")


def fitted(hint: str, own_files: Sequence[str], about_looks: bool) -> str:
    """CSS can cause any fault in how a page looks, whatever else its hint suggests."""
    if about_looks and not isinstance(hint, DesignHint):
        hint = or_design(hint)
    if own_files and isinstance(hint, DesignHint):
        return hint.styled.replace("{own}", f"the book's own {' and '.join(own_files)}")
    return str(hint)
