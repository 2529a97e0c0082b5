"""A contract for import-linter that finds the kinds of puzzle, so that none need be listed."""

import re

from importlinter import Contract, ContractCheck, fields, output

_KIND = re.compile(r"gridpress\.(?:engine|render|checks)\.kinds\.(\w+)\.kind")
_PART = re.compile(r"gridpress\.(?:engine|render|checks|expect)\.kinds\.(\w+)")


def forbidden_imports(graph, allowed):
    kinds = {found[1] for module in graph.modules if (found := _KIND.fullmatch(module))}
    pairs = [line.split(" -> ") for line in allowed]

    def kind_of(module):
        found = _PART.match(module)
        return found[1] if found and found[1] in kinds else None

    def may_import(module, kind):
        return kind in (None, kind_of(module)) or any(
            (who == kind_of(module) or f"{module}.".startswith(f"{who}.")) and what in (kind, "*")
            for who, what in pairs
        )

    return sorted(
        f"{module} -> {imported}"
        for module in graph.modules
        for imported in graph.find_modules_directly_imported_by(module)
        if not may_import(module, kind_of(imported))
    )


class KindsApart(Contract):
    allowed = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        found = forbidden_imports(graph, self.allowed)
        return ContractCheck(kept=not found, metadata={"imports": found})

    def render_broken_contract(self, check):
        for line in check.metadata["imports"]:
            output.print_error(line)
