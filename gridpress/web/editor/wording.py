"""Messages as the editor puts them: by its controls, and not by flags, commands and keys."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from gridpress.checks.model.check import CRASH, known_checks
from gridpress.engine.messages import Choice, Key, Message, TerminalOnly
from gridpress.importers.wordfiles.model import LAYOUTS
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


# The editor's words for each action. The terminal's are in engine/messages.py.
ACTIONS = {
    "larger-page": "a larger page",
    "use-trim": "use the page size {trim}",
    "word-like": "as in “{example}”",
    "allow-word": "add it to “Allow, though blocked”",
    "give-key": "give it a {key}",
    "give-passage": "type its “Passage”, such as “{example}”",
    "give-value": "type {what}",
    "lower-key": "lower {key}, under Words in Design",
    "raise-key": "raise {key}, under Words in Design",
    "unset-key": "empty {key}",
    "unset-grid": "empty “Grid size”",
    "set-language": "set the language to {name}",
    "keep-art-whole": "choose “Stays whole”",
    "give-picture": "choose a PNG, JPEG or SVG, or type one emoji",
    "give-file": "choose the file again",
    "give-pdf": "remove it, and add a PDF",
    "add-section": "add one in Arrange",
    "add-puzzles": "add a puzzle to it in Arrange, or remove it",
    "add-theme": "add a puzzle with its title",
    "choose-layout": "choose “{layout}” under “The file has”",
    "change-layout": "choose another answer to “The file has”",
    "unset-layout": "choose another answer to “The file has”",
    "choose-word-column": "choose “Words” for the column that has them",
    "use-as-clues": "choose “Clue” for it",
    "ignore-column": "choose “Leave it out” for it",
    "choose-language": "set the language to {name}",
    "skip-unusable": "leave such words out under “Unusable words” in Design",
    "choose-format": "choose PDF or PNG",
    "one-version": "type 1",
    "give-spine-width": "fill in the spine's width",
    "choose-printer": "choose one under “Printed by”, or fill in the spine's width",
    "build": "build the book again",
    "list-entries": "its table of words shows them",
    "remake-frozen": "remake the changed puzzles in Finish",
    "list-problems": "mend these to see the rest",
    "reroll": "reroll it with ↻ in Arrange",
    "unfreeze": "unfreeze the book in Finish",
}


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _control_name(key: Key) -> str:
    label = label_of(key.name)
    if label is None:
        return key  # no control sets it, so it is mended in book.toml
    if key.value is None:
        return f"“{label}”"
    if isinstance(key.value, bool):
        return f"“{label}” {'on' if key.value else 'off'}"
    return f"“{label}: {choice_label(key.name, key.value)}”"


def _worded(text: str) -> str:
    match text:
        case Message() if text.id in ACTIONS:
            values = {name: _worded(value) for name, value in text.values.items()}
            return ACTIONS[text.id].format(**values)
        case Message():
            return "".join(map(_worded, text.parts))
        case Key():
            return _control_name(text)
        case Choice(key="layout"):
            return _capitalised(LAYOUTS[text])
        case Choice():
            return choice_label(text.key, text)
        case TerminalOnly():
            return ""
    return text


def reworded(text: str) -> str:
    text = _worded(text)
    for pattern, new in _RULES["rules"]:
        text = re.sub(pattern, new, text)
    return _KEY.sub(_key, _SETTING.sub(_setting, _TRIM.sub(_trim, text)))


def reworded_note(note: Mapping[str, Any]) -> dict[str, Any]:
    """Of a problem or a finding, in the viewer's form."""
    message, hint, where = (note.get(name) or "" for name in ("message", "hint", "where"))
    news: dict[str, Any] = {"message": reworded(message)}
    if where.startswith("--"):
        news |= {"where": "", "key": where.removeprefix("--")}
        if not message.startswith(('"', "a ")):  # the flag was its subject
            news["message"] = f"{_OPTIONS.get(where, 'that')} {news['message']}"
    if note.get("remedies"):
        news["hint"] = ""  # it spells them out for book.toml
        news["remedies"] = [
            replace(one, label=_capitalised(reworded(one.label))) for one in note["remedies"]
        ]
    elif hint and note["severity"] != "waived" and "not valid TOML" not in message:
        plain = reworded(hint).removeprefix(_HINT)
        news["hint"] = _HINT + (plain if "convert" in plain else _CLAUSE.sub("", plain))
    check = known_checks().get(note.get("check", ""))
    waivable = check and check.scope != "findings" and note.get("subject") != CRASH
    return {"waivable": bool(waivable) and note["severity"] != "waived", **note, **news}
