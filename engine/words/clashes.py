"""Words that spoil a puzzle together, and are kept apart while its list has others.

Unlike the contract's caps, these give way when the list is too short. The checks then report what
was printed, and a waiver can accept it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from gridpress.engine.language import Language
from gridpress.engine.plan.contract import Cap
from gridpress.engine.words.entries import Pool

_LONGEST_PHRASE = 4  # words

_SHORTEST_STEM = 3  # letters
# For each language: an ending, and what replaces it in the plain word. Model-written. Guessing
# freely is safe, since a wrong guess only keeps two words in separate puzzles.
_ENDINGS = {
    "en": "S: ES: IES:Y VES:F VES:FE ED: ED:E IED:Y ING: ING:E IER:Y IEST:Y MEN:MAN",
    "de": "E: EN: N: ER: S:",
    "el": "ΟΙ:ΟΣ ΕΣ:Α ΕΣ:Η ΕΣ:ΑΣ ΕΣ:ΗΣ Α:Ο ΙΑ:Ι",
    "es": "S: ES: CES:Z",
    "fr": "S: X: AUX:AL AUX:AIL",
    "it": "I:O I:E E:A HI:O HE:A",
    "nl": "S: EN: VEN:F ZEN:S",
    "pl": "Y: I: Y:A I:A",
    "pt": "S: ES: OES:AO AES:AO IS:L NS:M",
    "ru": "Ы: И: Ы:А И:А И:Я И:Ь",
    "tr": "LAR: LER:",
}
_IRREGULAR = {"en": {"MICE": "MOUSE", "GEESE": "GOOSE", "FEET": "FOOT", "TEETH": "TOOTH"}}
_SWAPS = {code: [pair.split(":") for pair in pairs.split()] for code, pairs in _ENDINGS.items()}


def plain_forms(word: str, language: Language) -> set[str]:
    """The word itself and each that it may come from, in grid letters: BABIES gives BABY."""
    forms = {word, _IRREGULAR.get(language.code, {}).get(word, word)}
    for ending, plain in _SWAPS.get(language.code, ()):
        if word.endswith(ending):
            forms.add(word.removesuffix(ending) + plain)
    return {form for form in forms if form == word or len(form) >= _SHORTEST_STEM}


def words_printed_by(text: str, language: Language) -> set[str]:
    """Each word and short phrase of the text, and their plain forms, in grid letters."""
    words = [language.letters(word) for word in re.findall(r"[^\W_]+", text)]
    printed = set[str]()
    for start in range(len(words)):
        for length in range(1, _LONGEST_PHRASE + 1):
            printed |= plain_forms("".join(words[start : start + length]), language)
    return printed - {""}


class Clashes:
    """Finds the clashes within one puzzle's list. Words are given in grid letters."""

    def __init__(self, pool: Pool, section: str, language: Language) -> None:
        theme = pool.theme
        self._language = language
        self._hides_words = theme.hides_words
        self._needs_own_clues = theme.needs_own_clues
        self._clues = {e.letters: e.clue for e in pool.admitted} if theme.prints_clues else {}
        self._in_clue: dict[str, set[str]] = {}
        self.in_headings = self._shown_by((theme.title, theme.trivia, section))

    def _shown_by(self, texts: Iterable[str]) -> set[str]:
        """The hidden answers that these texts would give away."""
        if not self._hides_words:
            return set()
        return {word for text in texts for word in words_printed_by(text, self._language)}

    def in_clue(self, word: str) -> set[str]:
        """The other answers that the word's clue would give away."""
        if word not in self._in_clue:
            self._in_clue[word] = self._shown_by([self._clues.get(word, "")]) - {word}
        return self._in_clue[word]

    def gives_away(self, one: str, other: str) -> bool:
        return one in self.in_clue(other) or other in self.in_clue(one)

    def groups(self, word: str) -> set[tuple[str, str]]:
        """The word's groups: its plain forms and its clue. A puzzle should use each group once."""
        groups = {("form", form) for form in plain_forms(word, self._language)}
        clue = "".join(self._clues.get(word, "").casefold().split()).rstrip(".")
        if clue and self._needs_own_clues:
            groups.add(("clue", f"{len(word)} {clue}"))
        return groups

    def spoil(self, words: Sequence[str]) -> bool:
        """Whether a puzzle of just these words has a clash."""
        return bool(self.in_headings.intersection(words) or self.caps(words))

    def caps(self, words: Sequence[str]) -> list[Cap]:
        members = defaultdict(list)
        for word in words:
            for group in self.groups(word):
                members[group].append(word)
        apart = {tuple(group) for group in members.values() if len(group) > 1}
        offered = set(words)
        apart |= {(word, other) for word in words for other in self.in_clue(word) & offered}
        return [Cap("clash", "spoil one another", group, 1) for group in sorted(apart)]
