"""The words that must not be readable in a grid."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from gridpress.engine.language import Language

MIN_LETTERS = 3  # anything shorter turns up in every grid


@cache
def blocked_words(language: Language) -> frozenset[str]:
    """The language's lists from badwords-py, regional ones too (pt_br), in grid letters."""
    spec = find_spec("badwords")  # only its data is wanted, and importing it is slow
    assert spec is not None and spec.origin is not None
    folder = Path(spec.origin).parent / "resource" / "words"
    paths = [folder / f"{language.code}.txt", *folder.glob(f"{language.code}_*.txt")]
    # A digit or symbol stands in for a letter ("a55"); dropping it would block innocent words.
    spelled = (
        language.letters(line)
        for path in paths
        for line in path.read_text(encoding="utf-8").splitlines()
        if all(character.isalpha() or character in " -'’._" for character in line.strip())
    )
    alphabet = set(language.alphabet)
    return frozenset(word for word in spelled if len(word) >= MIN_LETTERS and set(word) <= alphabet)
