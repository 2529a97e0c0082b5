"""What every kind says of a frozen puzzle that cannot be printed as it is."""

from collections.abc import Iterator
from typing import Any

from gridpress.engine.kinds import PlannedPuzzle
from gridpress.engine.messages import Action, Key, Message
from gridpress.engine.plan.lock_head import reroll_command
from gridpress.engine.plan.model import Plan
from gridpress.engine.plan.table import Table
from gridpress.engine.problems import Problem, RuleError


def no_longer_fits(planned: PlannedPuzzle[Any], plan: Plan) -> RuleError:
    spec = planned.spec
    message = f'the frozen grid of "{spec.title}" no longer fits its page.'
    command = reroll_command(plan, planned.section.title, spec)
    hint = Message("undo the change, or ", Action("reroll", command=command), ".")
    return RuleError(Problem(spec.where, message, hint))


def report_damage(table: Table, key: str, name: str) -> None:
    """For an entry of the lock that holds no puzzle at all."""
    message = f'the grid or the words of "{name}" are damaged.'
    table.fault(key, message, "restore the file from a copy.")


def changed_settings(**values: tuple[object, object]) -> Iterator[str]:
    """Each value is a pair: the setting in the lock, and in the sources."""
    changed = (key for key, (old, new) in values.items() if old != new)
    return (Message("its ", Key(key), " has changed") for key in changed)
