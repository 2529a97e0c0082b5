"""Recognising the book's fixed texts ("Answer on page 139") in any case, spacing and language."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from gridpress.checks.model.expected import LanguageData
from gridpress.checks.model.printed import Job, PageSummary


@lru_cache(maxsize=8192)  # a line is tried against many fixed texts
def _plain(text: str) -> str:
    """The text without case or accents, which a style's capitals change."""
    parts = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(part for part in parts if not unicodedata.combining(part))


@lru_cache(maxsize=8192)
def squashed(text: str) -> str:
    """Letters and digits alone, to compare two printings of one text."""
    plain = _plain(text)
    return "".join(filter(str.isalnum, plain)) or "".join(plain.split())


def bare(text: str) -> str:
    """The text `squashed`, and without its placeholders, such as {page}."""
    return squashed(re.sub(r"\{\w+\}", "", text))


def usual_wording(key: str, language: LanguageData) -> str:
    """The fixed text as it is where no book rewords it, made `bare`."""
    return bare((language.usual_texts or language.texts)[key])


@lru_cache(maxsize=512)
def _pattern(wordings: tuple[str | None, ...]) -> re.Pattern[str]:
    def spaced(template: str) -> str:
        signs = re.findall(r"\{\w+\}|\S", _plain(template).replace("{{", "{").replace("}}", "}"))
        return r"\s*".join(r"(\d+)" if len(sign) > 1 else re.escape(sign) for sign in signs)

    templates = sorted(set(filter(None, wordings)), key=lambda t: (-len(t), t))
    ways = "|".join(spaced(template) for template in templates) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{ways})(?![^\W_])")


def _search(text: str, key: str, languages: Iterable[LanguageData]) -> re.Match[str] | None:
    return _pattern(tuple([language.texts.get(key) for language in languages])).search(_plain(text))


def mentions(text: str, key: str, languages: Iterable[LanguageData]) -> bool:
    return _search(text, key, languages) is not None


def says(text: str, key: str, languages: Iterable[LanguageData]) -> bool:
    """Whether the text is this fixed text and no more."""
    found = _search(text, key, languages)
    return found is not None and squashed(found.group()) == squashed(text)


def number_in(text: str, key: str, languages: Iterable[LanguageData]) -> int | None:
    """The number that fills the fixed text's blank."""
    found = _search(text, key, languages)
    return int(found[found.lastindex]) if found and found.lastindex else None


def find_own_language(pages: Sequence[PageSummary], job: Job) -> LanguageData | None:
    """The language of a book that Gridpress made: it has our imprint, or both our pointers."""
    if job.is_own_book:
        return job.languages[job.reworded_in or job.language]
    # The first and last pages are enough to meet the imprint, a puzzle and an answer.
    sample = [*pages[:40], *pages[40:][-40:]]
    text = "\n".join(phrase.text for page in sample for phrase in page.phrases)

    def evidence(language: LanguageData) -> int:
        pointers = sum(
            mentions(text, key, [language]) for key in ("answer_on_page", "puzzle_on_page")
        )
        return pointers + 2 * mentions(text, "imprint", [language])

    best = max(job.languages.values(), key=evidence, default=None)
    return best if best and evidence(best) >= 2 else None


class KindWording(NamedTuple):
    """What the kinds' fixed texts mean, from the `wording.toml` that a kind may have."""

    opposed: list[list[str]]  # groups of keys, of which no text can stand for another
    signs: dict[str, list[str]]  # by key: what has its meaning wherever it stands in a heading
    sold_as: dict[str, str]  # by kind: another kind, whose name teachers and buyers give it too


@cache
def kind_wording() -> KindWording:
    every = KindWording([], {}, {})
    for path in sorted(Path(__file__).parents[1].glob("kinds/*/wording.toml")):
        own = tomllib.loads(path.read_text(encoding="utf-8"))
        every.opposed.extend(own.get("opposed", []))
        every.signs.update(own.get("signs", {}))
        every.sold_as.update(own.get("sold_as", {}))
    return every


def kind_names(language: LanguageData) -> list[str]:
    """The kinds' names. Each is the key of a fixed text, with its rules under `KIND_rules`."""
    return [key for key in language.texts if "_" not in key and f"{key}_rules" in language.texts]
