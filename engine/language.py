"""A language's capitals, grid letters, list order and fixed texts. The data is in languages/."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent / "languages"
LANGUAGES = tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))
# Letters that Unicode does not take apart into a base and an accent.
_RESPELLINGS = {
    "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "Ħ": "H", "ẞ": "SS",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    script: str
    alphabet: str
    frequencies: tuple[float, ...]
    special_capitals: Mapping[str, str]
    respellings: Mapping[str, str]
    sorted_as: Mapping[str, str]
    texts: Mapping[str, str]
    accented: str  # the capitals of its own spelling that fold away in a grid

    def capitals(self, text: str) -> str:
        if text.isascii() and not self.special_capitals:
            return text.upper()
        composed = unicodedata.normalize("NFC", text)
        for small, capital in self.special_capitals.items():
            composed = composed.replace(small, capital)
        return unicodedata.normalize("NFC", composed.upper())

    def lower_case(self, text: str) -> str:
        """`text` in small letters. Only Turkish pairs them differently from Unicode."""
        dotted = "İ" in self.alphabet
        composed = unicodedata.normalize("NFC", text)
        return composed.replace("İ", "i").replace("I", "ı" if dotted else "i").lower()

    def letters(self, entry: str) -> str:
        """What goes into the grid. A letter that the alphabet lacks is kept, to be refused."""
        capitals = self.capitals(entry)
        for other in set(capitals).difference(self.alphabet):
            capitals = capitals.replace(other, _fold(self, other))
        return capitals

    def sort_key(self, entry: str) -> tuple[list[int], str]:
        """Lists are sorted letter by letter, in the alphabet's order."""
        letters = self.letters(entry)
        return list(map(self.alphabet.find, map(self.sorted_as.get, letters, letters))), entry


@cache
def _fold(language: Language, character: str) -> str:
    if character in language.alphabet:
        return character
    if character in language.respellings:
        return language.respellings[character]
    if not unicodedata.category(character).startswith(("Lu", "Ll", "Lt", "Lo")):
        return ""
    plain = unicodedata.normalize("NFKD", character).upper()
    bases = "".join(part for part in plain if not unicodedata.combining(part))
    return character if bases == character else "".join(_fold(language, b) for b in bases)


@cache
def load_language(code: str) -> Language:
    import tomllib  # here, since `gridpress --help` imports this module for `LANGUAGES`

    data = tomllib.loads((_FOLDER / f"{code}.toml").read_text(encoding="utf-8"))
    respellings = _RESPELLINGS | data["respellings"]
    return Language(
        code=code,
        name=data["name"],
        script=data["script"],
        alphabet=data["alphabet"],
        frequencies=tuple(data["frequencies"]),
        special_capitals=data["capitals"],
        respellings={old: new for old, new in respellings.items() if old not in data["alphabet"]},
        sorted_as=data.get("sorted_as", {}),
        texts=data["texts"],
        accented=data.get("accented", ""),
    )


def script_of(letter: str) -> str:
    """The script's name for a message: "Arabic", "Cyrillic"."""
    script = unicodedata.name(letter, "UNKNOWN").split()[0].split("-")[0]
    known = {"HIRAGANA": "Japanese", "KATAKANA": "Japanese", "CJK": "Chinese or Japanese"}
    return (known | {"HANGUL": "Korean"}).get(script, script.capitalize())
