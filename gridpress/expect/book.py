"""The texts of the pages round the puzzles."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gridpress.checks.model.expected_texts import NUMBER, BookTexts, Part, Text
from gridpress.engine.files.markdown import unmarked
from gridpress.engine.files.own_design import own_file
from gridpress.engine.plan.model import Plan
from gridpress.engine.selection import PlannedSection
from gridpress.expect.kinds import Planned, source_kind
from gridpress.expect.own_design import own_design
from gridpress.expect.pictures import ordered_pictures
from gridpress.expect.puzzles import dotted, fixed, given
from gridpress.render.pages.runs import PuzzleRun, puzzle_runs
from gridpress.render.text.fixed_texts import texts_of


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
    from gridpress.expect.markdown import markdown_parts  # most books never load the parser

    return tuple(part for path in paths for part in markdown_parts(path, plan))


def _how_to_play(plan: Plan, chapters: Sequence[PlannedSection]) -> Part:
    kinds: dict[str, list[Planned]] = {}  # in the order in which they first appear
    for planned in (planned for chapter in chapters for planned in chapter.puzzles):
        kinds.setdefault(planned.spec.kind, []).append(planned)
    texts = [Text(fixed(plan, "how_to_play"), "the heading")]
    for kind, puzzles in kinds.items():
        paragraphs = source_kind(kind).instructions(puzzles, plan)
        texts.append(Text(fixed(plan, kind) if len(kinds) > 1 else "", "the heading", heads=True))
        texts += (Text(paragraph, "the instruction") for paragraph in paragraphs)
    texts.append(Text(fixed(plan, "find_answers"), "the instruction"))
    example = any(source_kind(kind).shows_example for kind in kinds)
    return Part("prose.html", given(texts), example=example)


def _contents(plan: Plan, chapters: Sequence[PlannedSection]) -> Part:
    heading = Text(fixed(plan, "contents"), "the heading")
    texts = [heading, heading._replace(needed=False), Text(NUMBER, "a number", needed=False)]
    numbered, done = plan.is_numbered and fixed(plan, "puzzle_number"), 0
    own = own_file(plan.folder, "templates/contents.html")
    ranges = numbered and not own
    for chapter in chapters:
        texts.append(Text(chapter.section.title, "the section's title", heads=True))
        specs = [planned.spec for planned in chapter.puzzles]
        runs = puzzle_runs(specs) if ranges else (PuzzleRun(spec.title) for spec in specs)
        for title, count, level in runs:
            texts += [Text(f"{done + 1}–{done + count}", "the puzzles' numbers")] * (count > 1)
            texts.append(Text(dotted(title, level and fixed(plan, level)), "the puzzle's title"))
            done += count
        if plan.answers_after == "section" or chapter is chapters[-1]:
            texts.append(Text(fixed(plan, "answers"), "the line"))
    return Part("contents.html", given(texts))


def _openers(plan: Plan, chapters: Sequence[PlannedSection]) -> Iterator[tuple[int, Part]]:
    place = 0
    for section, puzzles in ((chapter.section, chapter.puzzles) for chapter in chapters):
        if plan.has_opener(section):
            levels = {fixed(plan, spec.difficulty) for spec in section.puzzles if spec.difficulty}
            count = fixed(plan, "puzzle_count", count=len(puzzles))
            texts = (
                Text(section.title, "the section's title"),
                Text(dotted(count, *(levels if len(levels) == 1 else ())), "the line"),
                Text(unmarked(section.intro), "the intro"),
            )
            pictures = ordered_pictures(section.picture, plan)
            yield place, Part("opener.html", (*given(texts), *pictures))
        place += len(puzzles)


def _variables(plan: Plan) -> Iterator[str]:
    yield from (plan.title, plan.subtitle, plan.author, plan.publisher, plan.isbn, plan.year)
    yield from (section.title for section in plan.sections)
    yield from (spec.title for spec in plan.puzzles)
    yield from texts_of(plan).values()


def book_texts(plan: Plan, chapters: Sequence[PlannedSection]) -> BookTexts:
    """`chapters` hold only the puzzles that are to be printed."""
    look = plan.look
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
