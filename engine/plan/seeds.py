"""The seed of a book that is given none, so that two users do not get the same puzzles."""

import os
from hashlib import sha256
from random import SystemRandom

from gridpress.engine.problems import InputError, Problem

_VARIABLE = "GRIDPRESS_SEED"  # takes the place of a drawn or derived seed, for scripts and tests
_SMALLEST, _LARGEST = 100_000_000, 999_999_999  # never a number that users pick by hand


def _from_environment() -> int | None:
    if not (given := os.environ.get(_VARIABLE)):
        return None
    try:
        return int(given)
    except ValueError:
        hint = "set it to a whole number, or unset it."
        raise InputError(Problem(_VARIABLE, f'cannot be "{given}".', hint)) from None


def random_seed() -> int:
    fixed = _from_environment()
    return SystemRandom().randint(_SMALLEST, _LARGEST) if fixed is None else fixed


def derived_seed(title: str, author: str) -> int:
    """The same on every computer and in every release: a change would remake users' puzzles."""
    if (fixed := _from_environment()) is not None:
        return fixed
    digest = sha256(f"{title}\n{author}".casefold().encode(errors="replace")).digest()
    return _SMALLEST + int.from_bytes(digest[:8]) % (_LARGEST - _SMALLEST + 1)
