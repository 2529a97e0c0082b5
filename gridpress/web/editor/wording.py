"""Messages as the editor puts them: by its controls, and not by flags, commands and keys."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from gridpress.checks.model.check import CRASH, known_checks
from gridpress.web.editor.controls import choice_label, label_of

_RULES = tomllib.loads(Path(__file__).with_name("wording.toml").read_text(encoding="utf-8"))
_SETTING = re.compile(r'\b(\w+) = (?:"([^"]*)"|(true|false))')
_TRIM = re.compile(r"\bthe trim (a\d|\d[\d.x]*\d(?:mm)?)")
# A plain word such as "list" is a key only where a fault begins with it.
_KEY = re.compile(
    r'^"(\w+)"(?= is [-\d\']| cannot be ")|(?<![\w/."-])("?)([a-z]+_[a-z_]+)\b\2(?![./]\w)'
)
# Only a last alternative goes. What only a command can do, such as `convert`, is still said.
_COMMAND = r"(?<![\w-])--[a-z]{3}|`gridpress (?!setup)"
_CLAUSE = re.compile(rf"(?:[;,] or |, and |; )(?:(?!; |, or |, and ).)*(?:{_COMMAND}).*(?=\.$)")
_OPTIONS = {"--versions": "the number of versions", "--count": "the number of puzzles"}
_HINT = "Hint: "


def _setting(match: re.Match[str]) -> str:
    key, value, switch = match.groups()
    label = label_of(key) or key.capitalize()
    if switch:
        return f"“{label}” {'on' if switch == 'true' else 'off'}"
    return f"“{label}: {choice_label(key, value)}”"


def _trim(match: re.Match[str]) -> str:
    return f"the page size {choice_label('trim', match[1])}"


def _key(match: re.Match[str]) -> str:
    label = label_of(match[1] or match[3])
    return f"“{label}”" if label else match[0]


def reworded(text: str) -> str:
    for pattern, new in _RULES["rules"]:
        text = re.sub(pattern, new, text)
    return _KEY.sub(_key, _SETTING.sub(_setting, _TRIM.sub(_trim, text)))


def reworded_note(note: Mapping[str, Any]) -> dict[str, Any]:
    """Of a problem or a finding, in the viewer's form."""
    message, hint, where = (str(note.get(name) or "") for name in ("message", "hint", "where"))
    news: dict[str, Any] = {"message": reworded(message)}
    if where.startswith("--"):
        news |= {"where": "", "key": where.removeprefix("--")}
        if not message.startswith(('"', "a ")):  # the flag was its subject
            news["message"] = f"{_OPTIONS.get(where, 'that')} {news['message']}"
    if note.get("remedies"):
        news["hint"] = ""  # it spells them out for book.toml
        news["remedies"] = [replace(one, label=reworded(one.label)) for one in note["remedies"]]
    elif hint and note["severity"] != "waived" and "not valid TOML" not in message:
        plain = reworded(hint.removeprefix(_HINT))
        news["hint"] = _HINT + (plain if "convert" in plain else _CLAUSE.sub("", plain))
    check = known_checks().get(note.get("check", ""))
    waivable = check and check.scope != "findings" and note.get("subject") != CRASH
    return {"waivable": bool(waivable) and note["severity"] != "waived", **note, **news}
