"""The editor's controls. Which keys there are, with their choices, is learnt from their readers."""

import tomllib
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from gridpress.engine.kinds import KINDS, SpecContext, engine_kind
from gridpress.engine.language import LANGUAGES, load_language
from gridpress.engine.load_plan import read_item, read_plan
from gridpress.engine.plan.listing import Listing, read_listing
from gridpress.engine.plan.model import Look, PuzzleFile, PuzzleSpec, Theme, is_for_children
from gridpress.engine.plan.table import Table, data_table
from gridpress.engine.plan.trims import TRIMS
from gridpress.engine.problems import InputError
from gridpress.engine.shapes import SHAPES
from gridpress.render.text.fixed_texts import fixed_texts, usual_texts
from gridpress.web.editor.book_toml import plain_key

Control = dict[str, Any]
_Value = TypeVar("_Value")

_WORDING = tomllib.loads(Path(__file__).with_name("controls.toml").read_text(encoding="utf-8"))
_TYPES = {str: "text", int: "number", float: "number", bool: "switch"}
_SUGGESTED = {"trim": TRIMS, "shape": SHAPES}


class _NotedTable(Table):
    """Notes how each key is asked for."""

    def __init__(self, table: Table, noted: dict[str, Control], prefix: str = "") -> None:
        vars(self).update(vars(table))
        self._noted, self._prefix = noted, prefix

    def _note(self, key: str, **facts: Any) -> None:
        self._noted.setdefault(self._prefix + key, {}).update(facts)

    def fault(self, key: str, message: str, hint: str, concern: str = "") -> None:
        if facts := self._noted.get(self._prefix + key):  # by which the page finds its control
            facts.setdefault("faults", []).append(message)

    def raw(self, key: str) -> Any:
        value = super().raw(key)
        self._note(key, value=value if isinstance(value, str | int | float | list) else None)
        return value

    def get(self, key: str, default: _Value) -> _Value:
        self._note(key, type=_TYPES[type(default)], default=default)
        return super().get(key, default)

    def choice(self, key: str, choices: Sequence[str], default: str) -> str:
        self._note(key, choices=choices)
        return super().choice(key, choices, default)

    def texts(self, key: str) -> tuple[str, ...]:
        self._note(key, type="list")
        return super().texts(key)

    def table(self, key: str) -> Table:
        return _NotedTable(super().table(key), self._noted, f"{key}.")


def _label(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()


def label_of(key: str) -> str | None:
    """None if it is no key with a label of its own."""
    known = _WORDING["keys"]
    found = (known.get(table + key, {}).get("label") for table in ("", "contract.", "cover."))
    label: str | None = next(filter(None, found), _WORDING["texts"].get(key))
    return label


def choice_label(key: str, choice: str) -> str:
    return str(_WORDING["choices"].get(key, {}).get(choice, _label(choice) or "Automatic"))


def _control(key: str, facts: Control, kind: str = "") -> Control:
    wording = _WORDING["keys"].get(f"{kind}.{key}") or _WORDING["keys"].get(key, {})
    wording = _WORDING["keys"].get(wording.get("like"), {}) | wording
    control: Control = (
        {"key": key, "label": _label(key.rpartition(".")[2]), "type": "text"} | facts | wording
    )
    names = {code: load_language(code).name for code in LANGUAGES if key == "language"}
    if choices := facts.get("choices") or wording.get("choices") or _SUGGESTED.get(key):
        offered = dict.fromkeys([str(control.get("default") or ""), *map(str, choices)])
        labels = {one: names.get(one) or choice_label(key, one) for one in offered}
        control["choices"] = [[one, text] for one, text in labels.items() if text]
        control["open"] = key in _SUGGESTED  # any other value may be typed
    return control


def _plain(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {plain_key(k): _plain(v) if isinstance(v, dict) else v for k, v in keys.items()}


def _texts(noted: Mapping[str, Control], kinds: Collection[str]) -> Iterator[tuple[str, Control]]:
    """The fixed texts, but for those of kinds that the book lacks."""
    given = {
        key: str(noted.get(key, {}).get("value") or "").strip().lower()
        for key in ("language", "audience", "style")
    }
    language = load_language(given["language"] if given["language"] in LANGUAGES else "en")
    children = is_for_children(given["audience"], Look(given["style"][: len("children")]))
    names = fixed_texts(load_language("en"))
    for key, usual in usual_texts(language, children).items():
        kind, _, rest = key.partition("_")
        own = noted.get(f"texts.{key}", {})
        if kind not in KINDS or kind in kinds or own:
            label = f"{names[kind]}: {_label(rest or 'name').lower()}" if kind in KINDS else ""
            label = _WORDING["texts"].get(key, label or _label(key))
            yield f"texts.{key}", own | {"type": "wording", "default": usual, "label": label}


def book_controls(keys: Mapping[str, Any], kinds: Collection[str] = KINDS) -> list[dict[str, Any]]:
    """In groups. A key that no group names is with the rest of its table, if that has a group."""
    noted: dict[str, Control] = {}
    source = Path("book.toml")
    with suppress(InputError):  # the faults are shown by the preview
        read_plan(_NotedTable(data_table(_plain(keys), source, []), noted), source, None, [])
    texts = dict(_texts(noted, kinds))
    noted = {key: facts for key, facts in noted.items() if key not in texts} | texts
    groups = []
    for group in _WORDING["group"]:
        table = group.get("table")
        rest = (k for k in noted if k.startswith(f"{table}.") and k == plain_key(k))
        more = group.get("more", [])
        names = dict.fromkeys([*group.get("keys", ()), *more, *rest])
        controls = [_control(k, noted[k] | {"rare": k in more}) for k in names if k in noted]
        told = {name: group.get(name) for name in ("title", "about", "help", "shows")}
        groups.append(told | {"controls": controls})
    return groups


def section_controls(keys: Mapping[str, Any], outer: Listing | None = None) -> list[Control]:
    names = _WORDING["section"]["keys"]
    levels = dict.fromkeys(level for kind in KINDS for level in engine_kind(kind).difficulties)
    facts: dict[str, Control] = {}
    table = _NotedTable(data_table(keys, Path("book.toml"), []), facts)
    read_listing(table, outer or Listing())
    table.choice("difficulty", list(levels), "medium")
    for key in ("title", "intro", "picture"):
        table.get(key, "")
    return [_control(key, {"value": keys.get(key), **facts.get(key, {})}) for key in names]


def read_puzzle(
    kind: str, keys: Mapping[str, Any], context: SpecContext
) -> tuple[list[PuzzleSpec], list[Control]]:
    """What one item of `puzzles` makes, and a control for each key that its kind reads."""
    noted: dict[str, Control] = {}
    table = _NotedTable(data_table(keys, Path("book.toml"), []), noted)
    specs = read_item(kind, table, context) if kind in KINDS else []
    order = sorted(noted, key=lambda key: (key != "title", key == "picture"))
    return specs, [_control(key, noted[key], kind) for key in order]


def kind_choices() -> list[dict[str, Any]]:
    texts = fixed_texts(load_language("en"))
    return [
        {"name": kind, "label": texts.get(kind) or _label(kind), "needs": _needs(kind)}
        | {"difficulties": [[one, _label(one)] for one in engine_kind(kind).difficulties]}
        for kind in sorted(KINDS, key=lambda kind: kind != Theme.kind)
    ]


def _needs(kind: str) -> str:
    return "words" if engine_kind(kind).uses_words else "file" if kind == PuzzleFile.kind else ""
