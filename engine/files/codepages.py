"""Which legacy code page a file is in.

General detectors guess badly on a short list with two accents in it. So the code pages of
the languages that we print are tried first, and scored on whether they spell those languages.
"""

import re

_WESTERN = "áàâãäåæçéèêëíìîïñóòôõöøœßúùûü", "ÿšž"
_POLISH = "ąćęłńóśźż", "áäčéěíöřšúüůýž"
_TURKISH = "çğıİöşü", "âîû"
_RUSSIAN = "оеаинтсрвлкмдпуя", "ыьгзбчйхжшюцщэфъё"
_GREEK = "αοιετσνηυρπκμλςάέίό", "ωδγχθφβξζψήύώϊϋΐΰ"
# Each with its usual and its rarer letters, the commonest first. The first wins a tie.
_CODE_PAGES = (
    ("cp1252", _WESTERN),
    ("cp1250", _POLISH),
    ("cp1254", _TURKISH),
    ("cp1251", _RUSSIAN),
    ("cp1253", _GREEK),
    ("mac-roman", _WESTERN),
    ("cp850", _WESTERN),
    ("iso8859-2", _POLISH),
    ("iso8859-7", _GREEK),
    ("koi8-r", _RUSSIAN),
    ("cp866", _RUSSIAN),
)
_OTHER_SCRIPTS = ["cp932", "euc_jp", "gb18030", "big5", "cp949", "cp1255", "cp1256", "cp874"]
_INSIDE_WORDS = "’–—\xa0\xad´"
_BESIDE_WORDS = "‘“”„«»…•·¡¿°®™©€£§№½×"
_SAMPLE_BYTES = 20_000
_FEW_CHARACTERS = 12
_CONVINCING = 0.6


def likeliest_code_page(data: bytes) -> str | None:
    scores = {
        page: _score(data[:_SAMPLE_BYTES].decode(page), *letters)
        for page, letters in _CODE_PAGES
        if _round_trips(data, page)
    }
    scores["koi8-r"] *= 0.95  # rare today, and capitals of other code pages pass for its letters
    best = max(scores, key=lambda page: scores[page])
    count = sum(byte > 127 for byte in data[:_SAMPLE_BYTES])
    if count < _FEW_CHARACTERS or scores[best] >= _CONVINCING * count:
        return best
    # Read other scripts as what they are, so that they can be refused by name.
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_OTHER_SCRIPTS).best()
    if match and _round_trips(data, match.encoding):
        return match.encoding
    return best if scores[best] > 0 else None


def _round_trips(data: bytes, page: str) -> bool:
    try:
        return data.decode(page).encode(page) == data
    except UnicodeError:
        return False


def _score(text: str, usual: str, rarer: str) -> float:
    padded = f"  {text} "
    return sum(
        _likelihood(padded[match.start() - 2 : match.end() + 1], usual, rarer)
        for match in re.finditer(r"[^\x00-\x7f]", padded)
    )


def _likelihood(context: str, usual: str, rarer: str) -> float:
    """From -1 to 1: how well the third of four characters sits among the others."""
    before, character, after = context[1], context[2], context[3]
    if character in _INSIDE_WORDS:
        return 1
    if character in _BESIDE_WORDS:
        if before.isalpha() and (after.isalpha() or character in "¡¿„‘"):
            return -1
        return 0.5 if after.isalpha() and character in "…£®™©°½" else 1
    if not character.isalpha() or (character.isupper() and before.islower()):
        return -1
    if character.islower() and character != "ß" and before.isupper() and after.isupper():
        return -1
    if character >= "\u0370":  # Greek or Cyrillic
        if any(other.isascii() and other.isalpha() for other in (before, after)):
            return -1
        if character == ("ς" if after.isalpha() else "σ"):
            return -1
    elif all(other.isalpha() and not other.isascii() for other in context):
        return 0  # Latin words seldom have four accents in a row
    small = character if character == "İ" else character.lower()
    # Most lists are in small letters, and KOI8 has its capitals where Windows has those.
    weight = 0.93 if (before + character).isupper() else 1
    letters = usual + rarer
    if small not in letters:
        return 0
    if character >= "\u0370":  # these code pages are all letters, so only frequency tells
        return weight * (1.25 - letters.index(small) / len(letters))
    return 1 if small in usual else 0.6
