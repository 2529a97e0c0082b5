"""The texts that go with each kind of puzzle, and its part of "How to play"."""

from collections.abc import Iterable, Iterator, Sequence

from gridpress.checks.book.ordered import NUMBER, PuzzleTexts, Text
from gridpress.engine.plan import Plan, Section, Theme


def fixed(plan: Plan, key: str, **values: object) -> str:
    """One of the language's fixed texts. Numbers that depend on the layout are left open."""
    return plan.language.texts[key].format(**{"page": NUMBER, "number": NUMBER} | values)


def given(texts: Iterable[Text]) -> tuple[Text, ...]:
    return tuple(text for text in texts if text.text.strip())


def dotted(*labels: str) -> str:
    return " · ".join(filter(None, labels))


def kicker(plan: Plan, *labels: str) -> str:
    return dotted(fixed(plan, "puzzle_number") if plan.front_matter else "", *labels)


def puzzle_texts(
    plan: Plan,
    template: str,
    title: str,
    labels: Sequence[str],
    page: Iterable[Text],
    answer: Iterable[Text],
) -> PuzzleTexts:
    """A kind's own texts, with the headings and pointers that every puzzle has."""
    head = Text(kicker(plan, *labels), "the line above the title"), Text(title, "the title")
    number = Text(NUMBER if plan.front_matter else "", "the answer's number")
    forth = fixed(plan, "answer_on_page")
    # A puzzle of several pages has its pointer on each.
    pointers = Text(forth, "the pointer"), Text(forth, "the pointer", needed=False)
    back = Text(fixed(plan, "puzzle_on_page"), "the pointer")
    return PuzzleTexts(
        template,
        page=given((*head, *page, *pointers)),
        answer=given((number, Text(title, "the answer's title"), *answer, back)),
    )


def word_search_texts(plan: Plan, section: Section, theme: Theme) -> PuzzleTexts:
    page, answer = [Text(theme.trivia, "the trivia")], []
    if theme.message:
        label = fixed(plan, "hidden_message")
        page.append(Text(label, "the heading"))
        answer.append(Text(f"{label}: {theme.message}", "the message"))
    labels = section.title, fixed(plan, theme.difficulty)
    return puzzle_texts(plan, "wordsearch.html", theme.title, labels, page, answer)


def word_search_lesson(plan: Plan, themes: Sequence[Theme]) -> Iterator[str]:
    yield fixed(plan, "wordsearch_rules")
    for level in ("easy", "medium", "hard"):
        if any(theme.difficulty == level for theme in themes):
            yield f"{fixed(plan, level)}. {fixed(plan, f'wordsearch_{level}')}"
    if any(theme.message for theme in themes):
        yield f"{fixed(plan, 'hidden_message')}. {fixed(plan, 'wordsearch_message')}"
