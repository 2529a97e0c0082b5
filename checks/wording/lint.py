"""Every rule of wording under its check's id, for `lint`."""

from collections.abc import Iterator, Sequence

from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.wording import Doubt, Wording
from gridpress.checks.wording.clues import shared_clues, untrue_clues
from gridpress.checks.wording.forms import listed_plurals
from gridpress.checks.wording.leftovers import annotated_entries, leftovers
from gridpress.checks.wording.spoilers import clues_telling_others, telling_headings
from gridpress.checks.wording.titles import (
    copied_lists,
    repeated_titles,
    untrue_kinds,
    untrue_levels,
)

_RULES = {
    "text-leftover": leftovers,
    "entry-annotated": annotated_entries,
    "heading-spoiler": telling_headings,
    "clue-spoiler": clues_telling_others,
    "clue-shared": shared_clues,
    "clue-untrue": untrue_clues,
    "word-plural": listed_plurals,
    "level-untrue": untrue_levels,
    "title-untrue": untrue_kinds,
}
_BOOK_RULES = {"list-copied": copied_lists, "title-repeated": repeated_titles}


def doubts_in(wordings: Sequence[Wording], language: LanguageData) -> Iterator[tuple[str, Doubt]]:
    """Each doubt with its check's id. `telling_clues` is left out: each kind has an id for it."""
    for wording in wordings:
        for check, rule in _RULES.items():
            yield from ((check, doubt) for doubt in rule(wording, language))
    for check, book_rule in _BOOK_RULES.items():
        yield from ((check, doubt) for _, doubt in book_rule(wordings))
