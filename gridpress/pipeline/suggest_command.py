"""When a bare word file cannot be printed as it is: a command that has been tried, and works."""

from collections.abc import Iterator
from dataclasses import replace

from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import GridpressError, Problem, command_line, counted
from gridpress.pipeline.prepare import prepare
from gridpress.pipeline.sources import Options, likely_language, with_options

_SHORT_LIST = 30  # entries: a teacher's list, rather than a pool to choose from


def _candidates(plan: Plan, options: Options) -> Iterator[Options]:
    """From the least loss to the most."""
    options = replace(options, language=options.language or likely_language(plan))
    skipping = replace(options, skip_unusable=True)
    every = [replace(one, words="all") for one in (options, skipping) if not options.words]
    short = all(len(theme.rows or ()) <= _SHORT_LIST for theme in plan.themes)
    yield from (options, *every[:short], skipping, *every[short:] * short)
    yield replace(skipping, repeat_words=True)
    yield replace(skipping, skip_short_themes=True)
    yield from every


def second_command(command: list[str], plan: Plan, options: Options) -> Problem | None:
    """`command` is the call without the flags of `options`."""
    if plan.folder or not plan.themes:
        return None
    for candidate in dict.fromkeys(_candidates(plan, options)):
        try:
            draft = prepare(with_options(plan, candidate)).draft
        except GridpressError:
            continue
        line = command_line([*command, *candidate.flags()])
        made = sum(not planned.short for planned in draft.puzzles)
        skipped = sum(len(planned.pool.unusable) for planned in draft.puzzles if planned.pool)
        losses = [
            *[counted(skipped, "unusable entry", "unusable entries")] * bool(skipped),
            *[counted(len(draft.puzzles) - made, "short theme")] * (made < len(draft.puzzles)),
        ]
        without = f", without {' and '.join(losses)}" if losses else ""
        hint = f"this makes {counted(made, 'puzzle')}{without}:\n    {line}"
        return Problem(str(plan.source), "cannot be printed as it is.", hint)
    return None
