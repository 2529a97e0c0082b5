"""The texts that go with a puzzle of any kind."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from gridpress.checks.model.expected_texts import NUMBER, PuzzleTexts, Text
from gridpress.engine.files.markdown import marked_spans, unmarked
from gridpress.engine.plan.model import Plan, PuzzleSpec
from gridpress.expect.pictures import ordered_pictures
from gridpress.render.text.fixed_texts import section_label, texts_of


def fixed(plan: Plan, key: str, **values: object) -> str:
    """One of the book's fixed texts. Numbers that depend on the layout are left open."""
    return texts_of(plan)[key].format(**{"page": NUMBER, "number": NUMBER} | values)


def labelled(plan: Plan, label: str, key: str) -> str:
    """A paragraph that starts with a label: "Easy. Words read across or down."."""
    text = fixed(plan, key)
    return text and ". ".join(filter(None, (fixed(plan, label), text)))


def given(texts: Iterable[Text]) -> tuple[Text, ...]:
    return tuple(text for text in texts if text.text.strip())


def dotted(*labels: str) -> str:
    return " · ".join(filter(None, labels))


def kicker(plan: Plan, *labels: str) -> str:
    return dotted(fixed(plan, "puzzle_number") if plan.is_numbered else "", *dict.fromkeys(labels))


def running_heads(plan: Plan, title: str) -> tuple[Text, ...]:
    """What heads a puzzle's later pages. A title such as "Puzzle 2" is not printed there twice."""
    digits = re.search(r"\d+", title)
    is_number = digits and title == fixed(plan, "puzzle_number", number=digits.group())
    heads = [kicker(plan, title), title] if is_number else [kicker(plan, title)]
    return tuple(Text(head, "the running head", needed=False) for head in heads)


def puzzle_texts(
    plan: Plan,
    template: str,
    title: str,
    labels: Sequence[str],
    page: Iterable[Text],
    answer: Iterable[Text],
) -> PuzzleTexts:
    """A kind's own texts, with the headings and pointers that every puzzle has.

    The first of the `labels` is its section's title.
    """
    labels = [*(section_label(plan, section, title) for section in labels[:1]), *labels[1:]]
    head = Text(kicker(plan, *labels), "the line above the title"), Text(title, "the title")
    number = Text(NUMBER if kicker(plan) else "", "the answer's number")
    if plan.versions:
        number = Text(f"{kicker(plan)}:", "the version")
    forth = fixed(plan, "answer_on_page")
    # A puzzle of several pages has its pointer on each.
    pointers = Text(forth, "the pointer"), Text(forth, "the pointer", needed=False)
    back = Text(fixed(plan, "puzzle_on_page"), "the pointer")
    return PuzzleTexts(
        template,
        page=given((*head, *page, *pointers)),
        answer=given((number, Text(title, "the answer's title"), *answer, back)),
    )


def with_shared(texts: PuzzleTexts, spec: PuzzleSpec, plan: Plan) -> PuzzleTexts:
    """With what the heading does for every kind: its picture, and its trivia's emphasis."""
    trivia = trivia_of(spec)
    page = (t._replace(text=unmarked(trivia)) if t.text == trivia else t for t in texts.page)
    pictures = ordered_pictures(spec.picture, plan)
    return replace(texts, page=tuple(page), pictures=pictures, trivia=unmarked(trivia))


def with_worksheet(texts: PuzzleTexts, task: str, plan: Plan) -> PuzzleTexts:
    """A puzzle of several pages has the pupil's lines and its version on each."""
    labels = [fixed(plan, key) for key in ("name_line", "date_line")]
    lines = (Text(label, "the label", needed) for label in labels for needed in (True, False))
    version = Text(kicker(plan), "the version", needed=False)
    return replace(texts, page=(*texts.page, *lines, version, Text(task, "the instruction")))


def trivia_of(spec: PuzzleSpec) -> str:
    return str(getattr(spec, "trivia", ""))


def emphasised(plan: Plan) -> tuple[tuple[tuple[str, bool], ...], ...]:
    texts = (*map(trivia_of, plan.puzzles), *(section.intro for section in plan.sections))
    marked = list(map(marked_spans, texts))
    if paths := (*plan.look.front_pages, *plan.look.back_pages):
        from gridpress.expect.markdown import paragraph_spans  # most books have none

        marked += (spans for path in paths for spans in paragraph_spans(path))
    pieces = (tuple((s.text, s.italic or s.bold) for s in spans) for spans in marked)
    return tuple(own for own in pieces if any(stressed for _, stressed in own))
