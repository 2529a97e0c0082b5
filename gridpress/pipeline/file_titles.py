"""A lone puzzle takes its title from its file's name, unless that would print an answer."""

from dataclasses import replace

from gridpress.engine.messages import Message, TerminalOnly
from gridpress.engine.plan.model import Plan, Theme, with_specs
from gridpress.engine.words.clashes import words_printed_by
from gridpress.engine.words.pool_files.names import title_of
from gridpress.render.text.fixed_texts import default_title


def without_telling_title(plan: Plan) -> Plan:
    """The plan titled by its kind, if its file's name gives an answer away, as weather.txt may."""
    if len(plan.puzzles) != 1 or not plan.contract.all_words:
        return plan  # where words are chosen, those in the title are avoided
    (spec,) = plan.puzzles
    if not (isinstance(spec, Theme) and spec.hides_words and spec.title == title_of(plan.source)):
        return plan
    answers = {plan.language.letters(row.text) for row in spec.rows or ()}
    if not (told := answers & words_printed_by(spec.title, plan.language)):
        return plan
    title = default_title(plan, spec.kind)
    note = Message(
        f'The puzzle is titled "{title}", since the name of its file would give away {min(told)}.',
        TerminalOnly(" To choose a title, give --title."),
    )
    plan = with_specs(plan, lambda one: replace(one, title=title))
    return replace(plan, notes=(*plan.notes, note))
