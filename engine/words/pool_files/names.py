"""What a pool's columns may be called, in the languages that we print, and a file's title."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Literal

Role = Literal["word", "value", "theme", "confidence", "note", "clue", "id"]

_NAMES: dict[Role, str] = {
    "word": """word words wordlist wordbank entry entries keyword keywords vocabulary vocab
        spellingword spellingwords vocabularyword vocabularywords hiddenword hiddenwords
        palabra palabras mot mots wort wörter parola parole palavra palavras woord woorden
        słowo słowa wyraz kelime kelimeler sözcük слово слова λέξη λέξεις""",
    # Such a column holds the words only if no better one does. These names may also be entries.
    "value": """value name item items term terms text answer answers label phrase nombre nom
        nome naam nazwa begriff название""",
    "theme": """theme themes themename topic topics category categories categoryname title
        puzzle puzzlename puzzletitle subject group list listname tema temas categoría título
        thème catégorie titre thema kategorie titel titolo categorie temat kategoria tytuł konu
        kategori başlık тема категория θέμα κατηγορία""",
    "confidence": "confidence confianza confiance",
    "note": """note notes comment comments remark remarks description nota notas notiz
        remarque""",
    "clue": """clue clues hint hints definition definitions meaning pista pistas definición
        définition hinweis definizione indizio dica definição omschrijving aanwijzing
        podpowiedź definicja ipucu tanım подсказка определение ορισμός""",
    "id": "id no nr num number n index code iso key rank row",
}


def name_key(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", text.casefold())))


_ROLES = {name_key(name): role for role, names in _NAMES.items() for name in names.split()}


@lru_cache(maxsize=4096)
def role_of(header: str) -> Role | None:
    """What a column with this header holds. "Word 1" and " WORD: " are both "word"."""
    if header == "#":
        return "id"
    return _ROLES.get(name_key(header.partition("(")[0])) if len(header) < 60 else None


def title_of(path: Path) -> str:
    """A file's name as a title: fast_food.txt is Fast Food."""
    name = path.resolve().name if path.is_dir() else path.stem
    name = unicodedata.normalize("NFC", name.encode(errors="replace").decode())
    title = " ".join(re.split(r"[_\s]+" if " " in name else r"[-_]+", name)).strip() or name
    if title.islower():
        return re.sub(r"(?<![^\W\d])(?<!['’])[^\W\d]", lambda match: match[0].upper(), title)
    return title
