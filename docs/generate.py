"""Rewrite what is generated from the table of settings: `python docs/generate.py`.

In the manual, a table stands between `<!-- settings: NAME -->` and `<!-- end -->`. NAME is a
scope, a kind, or "kinds" for the list of each kind's keys.
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from gridpress.engine.kinds import KINDS, puzzle_settings
from gridpress.engine.settings import FLAGS, Setting, one_of, settings_in

ROOT = Path(__file__).parent.parent
_BLOCK = re.compile(r"(?<=<!-- settings: )(\w+) -->\n.*?(?=<!-- end -->)", re.DOTALL)
_VALUES = {
    "switch": "true or false",
    "optional switch": "true or false",
    "integer": "a whole number",
    "words": "a list of words",
    "file": "a file",
    "files": "files",
    "pages": "files",
    "picture": "a file or an emoji",
    "colour": '`"#1F4E5F"`',
}
_STUB_HEAD = """\
# Written by docs/generate.py from the table in engine/settings.py.
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

@dataclass(frozen=True, kw_only=True)
class OptionFields:
"""


def _values(setting: Setting) -> str:
    if setting.choices:
        return one_of([f"`{choice}`" for choice in setting.choices])
    if setting.limits:
        or_all = ', or `"all"`' if setting.type == "word count" else ""
        return "{:,} to {:,}".format(*setting.limits) + or_all
    return _VALUES.get(setting.type, "text")


def _default(setting: Setting, scope: str) -> str:
    if setting.required:
        return "required"
    if setting.is_inherited and scope != setting.scope[0]:
        return "the book's" if scope == "section" else "the section's"
    if setting.default_text:
        return setting.default_text
    return "none" if setting.default in (None, "") else f"`{json.dumps(setting.default)}`"


def _meaning(setting: Setting) -> str:
    sentences = [setting.help, setting.details]
    if setting.synonyms:
        sentences.append(f"{one_of([f'`{other}`' for other in setting.synonyms])} will do too.")
    has_usual_flag = "book" in setting.scope and not setting.switches
    if setting.flags and not has_usual_flag:
        lead = "Flag, without a book.toml" if setting.flags[0].is_for_bare_files else "Flag"
        sentences.append(f"{lead}: {one_of([f'`{flag.option}`' for flag in setting.flags])}.")
    return " ".join(filter(None, sentences))


def _table(settings: Sequence[Setting], scope: str) -> str:
    lines = ["| Key | Values | Default | Meaning |", "|---|---|---|---|"]
    for one in settings:
        key = f"`{one.key}` (`{one.other_key}`)" if one.other_key else f"`{one.key}`"
        lines.append(f"| {key} | {_values(one)} | {_default(one, scope)} | {_meaning(one)} |")
    return "\n".join(lines)


def _keys_of_kinds() -> str:
    lines = ["| Kind | Keys |", "|---|---|"]
    for kind in KINDS:
        lines.append(f"| `{kind}` | {', '.join(f'`{s.key}`' for s in puzzle_settings(kind))} |")
    return "\n".join(lines)


def _block(match: re.Match[str]) -> str:
    name = match[1]
    if name == "kinds":
        table = _keys_of_kinds()
    elif name in KINDS:
        table = _table(puzzle_settings(name), "puzzle")
    else:
        table = _table(settings_in(name), name)  # type: ignore[arg-type]
    return f"{name} -->\n{table}\n"


def _options_stub() -> str:
    stub = _STUB_HEAD
    for name, flag in FLAGS.items():
        annotation = re.sub(r"[\w.]+\.", "", str(flag.annotation))  # without modules' names
        stub += f"    {name}: {'bool = False' if flag.is_switch else annotation + ' = None'}\n"
    return stub


def generated_files() -> dict[Path, str]:
    """The text that each file should have."""
    files = {ROOT / "gridpress/pipeline/option_fields.pyi": _options_stub()}
    for page in (ROOT / "docs").glob("*.md"):
        if _BLOCK.search(text := page.read_text(encoding="utf-8")):
            files[page] = _BLOCK.sub(_block, text)
    return files


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_bytes(text.encode())
