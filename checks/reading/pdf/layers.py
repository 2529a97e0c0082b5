"""Optional content, as a printer shows it (ISO 32000-1, 8.11)."""

from typing import Any

from gridpress.checks.reading.pdf.objects import items, plain, table

_MAX_TERMS = 1000  # terms of a visibility expression, which may contain itself


def _ids(groups: Any) -> set[int]:
    return {group.objid for group in items(groups) if hasattr(group, "objid")}


class Layers:
    def __init__(self, catalog: dict[str, Any]) -> None:
        default = table(table(catalog.get("OCProperties")).get("D"))
        self._usually_on = plain(default.get("BaseState")) != "OFF"
        self._on, self._off = _ids(default.get("ON")), _ids(default.get("OFF"))
        usages = (table(usage_entry) for usage_entry in items(default.get("AS")))
        self._set_for_print = set().union(
            *(
                _ids(usage_entry.get("OCGs"))
                for usage_entry in usages
                if plain(usage_entry.get("Event")) == "Print"
            )
        )

    def prints(self, layer: Any) -> bool:
        """Whether a group or a membership dictionary prints. Anything else does."""
        entries = table(layer)
        if plain(entries.get("Type")) != "OCMD":
            return not entries or self._group_prints(layer)
        if items(entries.get("VE")):
            return self._holds(entries["VE"], [])
        groups = items(entries.get("OCGs")) or [entries.get("OCGs")]
        states = [self._group_prints(group) for group in groups if table(group)]
        policies = {"AllOn": all(states), "AnyOff": not all(states), "AllOff": not any(states)}
        return not states or policies.get(str(plain(entries.get("P"))), any(states))

    def _group_prints(self, group: Any) -> bool:
        key = getattr(group, "objid", None)
        usage = plain(table(table(table(group).get("Usage")).get("Print")).get("PrintState"))
        # Some printers obey OFF even when no usage entry applies it, so such a layer may not print.
        if usage == "OFF" or (usage == "ON" and key in self._set_for_print):
            return bool(usage == "ON")
        return key not in self._off and (self._usually_on or key in self._on)

    def _holds(self, expression: Any, seen: list[Any]) -> bool:
        seen.append(expression)
        if len(seen) > _MAX_TERMS:
            raise ValueError("a layer's visibility rule is circular or too long")
        if not items(expression):
            return self._group_prints(expression)
        operator, *terms = items(expression)
        states = [self._holds(term, seen) for term in terms]
        return {"And": all(states), "Not": not any(states)}.get(str(plain(operator)), any(states))
