"""Which of the key's words each clue, bold word, mask or anagram stands for."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from gridpress.checks.kinds.wordsearch.model import ListedEntry, PrintedList
from gridpress.checks.kinds.wordsearch.styles import without_signs
from gridpress.checks.model.expected import LanguageData
from gridpress.checks.reading.headings import run_together
from gridpress.checks.words.spelling import grid_letters

_VOWELS = {"LATIN": "AEIOU", "GREEK": "ΑΕΗΙΟΥΩ", "CYRILLIC": "АЕЁИОУЫЭЮЯ"}
_MORE_VOWELS = {"fr": "Y", "pl": "YĄĘÓ", "tr": "İÖÜ", "de": "ÄÖÜ"}


def _vowels(language: LanguageData) -> str:
    script = unicodedata.name(language.alphabet[0]).split()[0]
    return _VOWELS[script] + _MORE_VOWELS.get(language.code, "")


def mask_pattern(shown: str, language: LanguageData) -> str:
    """A regular expression for the grid letters that fit an entry without its vowels."""
    return f"[{_vowels(language)}]".join(grid_letters(part, language) for part in shown.split("_"))


def fitting(shown: str, style: str, words: Sequence[str], language: LanguageData) -> list[str]:
    """The words that a masked or shuffled entry could be."""
    spelt = {word: grid_letters(word, language) for word in words}
    if style == "anagrams":
        letters = sorted(grid_letters(shown, language))
        return [word for word in words if sorted(spelt[word]) == letters]
    mask = re.compile(mask_pattern(shown, language))
    return [word for word in words if mask.fullmatch(spelt[word])]


def _phrases(
    bold: Sequence[ListedEntry], words: Sequence[str], language: LanguageData
) -> Iterator[ListedEntry]:
    """The bold words as entries. Neighbours are joined where the key lists them as one."""
    known, start = {grid_letters(word, language) for word in words}, 0
    while start < len(bold):
        last = next((i for i in range(start + 1, len(bold)) if not bold[i].follows), len(bold))
        texts = {
            end: without_signs(run_together(entry.text for entry in bold[start:end]))
            for end in range(start + 1, last + 1)
        }
        listed = (end for end, text in texts.items() if grid_letters(text, language) in known)
        end = max(listed, default=start + 1)
        yield bold[start]._replace(text=texts[end], printed=texts[end])
        start = end


def revealed(listing: PrintedList, words: Sequence[str], language: LanguageData) -> PrintedList:
    """The list with each entry's word as its `text`. An entry with none keeps what is printed."""
    entries = list(listing.entries)
    if listing.style == "passage":
        first: dict[str, ListedEntry] = {}
        for entry in _phrases(entries, words, language):
            first.setdefault(grid_letters(entry.text, language), entry)
        entries = list(first.values())
    elif listing.style == "clues":
        pairs = zip(entries, words, strict=False)
        entries[: len(words)] = [entry._replace(text=word) for entry, word in pairs]
    else:
        free = list(words)
        for index, entry in enumerate(entries):
            if found := fitting(entry.printed, listing.style, free, language):
                entries[index] = entry._replace(text=found[0])
                free.remove(found[0])
    return listing._replace(entries=tuple(entries))
