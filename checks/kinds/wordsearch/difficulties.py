"""What a reader is promised by easy, medium and hard: the table in docs/book-toml.md.

The generator has a table of its own. A fault in that one must not move this one.
"""

from typing import NamedTuple

from gridpress.checks.model.expected import Direction


class DifficultyLimits(NamedTuple):
    directions: frozenset[Direction]
    min_crossing: float  # the share of words that must cross another
    max_bundled: float  # the share beside a parallel word that spoils a puzzle


_RIGHT_AND_DOWN = frozenset({(0, 1), (1, 0)})
_FORWARDS = _RIGHT_AND_DOWN | {(1, 1), (-1, 1)}
_BACKWARDS = frozenset((-down, -across) for down, across in _FORWARDS)
DIFFICULTY_LIMITS = {
    "easy": DifficultyLimits(_RIGHT_AND_DOWN, 0, 0.8),
    "medium": DifficultyLimits(_FORWARDS, 0.4, 0.5),
    "hard": DifficultyLimits(_FORWARDS | _BACKWARDS, 0.4, 0.4),
}
