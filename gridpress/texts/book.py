"""The texts of the pages round the puzzles."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gridpress.checks.book.ordered import NUMBER, BookTexts, Part, Text
from gridpress.engine.lineup import Lineup
from gridpress.engine.plan import Plan, Section, Theme
from gridpress.texts.own_design import own_design
from gridpress.texts.puzzles import dotted, fixed, given, word_search_lesson


class _Chapter(NamedTuple):
    section: Section
    themes: list[Theme]
    titles: list[str]  # of its puzzles of every kind


def _chapters(plan: Plan, lineups: Sequence[Lineup]) -> Iterator[_Chapter]:
    for lineup in lineups:
        kept = (s for s in lineup.slots if s.entries or not plan.contract.skip_short_themes)
        themes = [slot.pool.theme for slot in kept]
        titles = [theme.title for theme in themes]
        titles += (crossword.title for crossword in lineup.crosswords.values())
        if titles:
            yield _Chapter(lineup.section, themes, titles)


def _opening(plan: Plan) -> tuple[Part, Part]:
    title, publisher = Text(plan.title, "the title"), Text(plan.publisher, "the publisher")
    front = title, Text(plan.subtitle, "the subtitle"), Text(plan.author, "the author"), publisher
    holder = f"{plan.year} {plan.author or plan.publisher}".strip()
    notices = (
        title,
        Text(holder and fixed(plan, "copyright", holder=holder), "the copyright line"),
        Text(fixed(plan, "rights"), "the notice"),
        publisher,
        Text(plan.isbn and f"ISBN {plan.isbn}", "the ISBN"),
        Text(fixed(plan, "imprint"), "the imprint"),
    )
    return Part("title.html", given(front)), Part("copyright.html", given(notices))


def _markdown(plan: Plan, paths: Sequence[Path]) -> tuple[Part, ...]:
    if not paths:
        return ()
    from gridpress.texts.markdown import markdown_parts  # most books never load the parser

    return tuple(part for path in paths for part in markdown_parts(path, plan.folder))


def _how_to_play(plan: Plan, chapters: Sequence[_Chapter]) -> Part:
    themes = [theme for chapter in chapters for theme in chapter.themes]
    lessons: dict[str, list[str]] = {}  # in the order in which the kinds first appear
    for chapter in chapters:
        if chapter.themes:
            lessons["wordsearch"] = list(word_search_lesson(plan, themes))
        if len(chapter.titles) > len(chapter.themes):
            lessons["crossword"] = [fixed(plan, "crossword_rules")]
    texts = [Text(fixed(plan, "how_to_play"), "the heading")]
    for kind, paragraphs in lessons.items():
        texts.append(Text(fixed(plan, kind) if len(lessons) > 1 else "", "the heading"))
        texts += (Text(paragraph, "the instruction") for paragraph in paragraphs)
    texts.append(Text(fixed(plan, "find_answers"), "the instruction"))
    return Part("prose.html", given(texts), example=bool(themes))


def _contents(plan: Plan, chapters: Sequence[_Chapter]) -> Part:
    heading = Text(fixed(plan, "contents"), "the heading")
    texts = [heading, heading._replace(needed=False), Text(NUMBER, "a number", needed=False)]
    for chapter in chapters:
        texts.append(Text(chapter.section.title, "the section's title"))
        texts += (Text(title, "the puzzle's title") for title in chapter.titles)
    return Part("contents.html", given((*texts, Text(fixed(plan, "answers"), "the line"))))


def _openers(plan: Plan, chapters: Sequence[_Chapter]) -> Iterator[tuple[int, Part]]:
    place = 0
    for section, _, titles in chapters:
        if section.intro or (plan.look.openers and section.title):
            levels = {fixed(plan, theme.difficulty) for theme in section.themes}
            count = fixed(plan, "puzzle_count", count=len(titles))
            texts = (
                Text(section.title, "the section's title"),
                Text(dotted(count, *(levels if len(levels) == 1 else ())), "the line"),
                Text(section.intro, "the intro"),
            )
            yield place, Part("opener.html", given(texts))
        place += len(titles)


def _variables(plan: Plan) -> Iterator[str]:
    yield from (plan.title, plan.subtitle, plan.author, plan.publisher, plan.isbn, plan.year)
    yield from (section.title for section in plan.sections)
    yield from (theme.title for theme in plan.themes)
    yield from plan.language.texts.values()


def book_texts(plan: Plan, lineups: Sequence[Lineup]) -> BookTexts:
    chapters, look = list(_chapters(plan, lineups)), plan.look
    front = *_markdown(plan, look.front_pages), _how_to_play(plan, chapters)
    return BookTexts(
        opening=_opening(plan) if plan.front_matter else (),
        front=front if plan.front_matter else (),
        contents=_contents(plan, chapters) if plan.front_matter else Part(),
        openers=dict(_openers(plan, chapters)),
        answers=Part("answers.html", given([Text(fixed(plan, "answers"), "the heading")])),
        back=_markdown(plan, look.back_pages),
        notes=Part("notes.html", (Text(fixed(plan, "notes"), "the heading", needed=False),)),
        own=own_design(plan.folder, _variables(plan)),
    )
