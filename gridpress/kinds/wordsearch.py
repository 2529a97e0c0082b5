"""What the checks are told of a word search: its sources as read, and nothing chosen from them."""

from collections.abc import Iterator, Sequence

from gridpress.checks.book.expected_texts import PuzzleTexts, Text
from gridpress.checks.wordsearch.expected import ExpectedWordSearch
from gridpress.engine.lock.file import reroll_command
from gridpress.engine.plan.model import Plan, Section, Theme
from gridpress.engine.shapes import SQUARE, load_shape
from gridpress.engine.words.pools import PoolFiles
from gridpress.engine.wordsearch.make import shape_masks
from gridpress.expected_texts.puzzles import fixed, labelled, puzzle_texts
from gridpress.kinds import Kind, Planned, pool_rows
from gridpress.render.design import Design
from gridpress.render.wordsearch.layout import list_layout


def _texts(plan: Plan, section: Section, theme: Theme) -> PuzzleTexts:
    page, answer = [Text(theme.trivia, "the trivia")], []
    if theme.message:
        label = fixed(plan, "hidden_message")
        page.append(Text(label, "the heading"))
        answer.append(Text(": ".join(filter(None, (label, theme.message))), "the message"))
    labels = section.title, fixed(plan, theme.difficulty)
    return puzzle_texts(plan, "wordsearch.html", theme.title, labels, page, answer)


class WordSearchKind(Kind):
    shows_example = True

    def expected(
        self, planned: Planned, section: int, design: Design, pools: PoolFiles
    ) -> ExpectedWordSearch:
        plan, theme, frozen = design.plan, planned.spec, planned.frozen and planned.frozen.puzzle
        shape = load_shape(theme, plan.folder)
        shapes = () if shape is SQUARE else tuple(shape_masks(shape))
        if shapes and frozen:  # a later Gridpress may draw the shape differently
            shapes = (tuple("".join(".#"[cell != " "] for cell in row) for row in frozen.rows),)
        return ExpectedWordSearch(
            kind="wordsearch",
            title=theme.title,
            section=section,
            difficulty=theme.difficulty,
            pool=pool_rows(planned, design, pools),
            # A list of all its pool's words has a size of its own.
            list_size=0 if plan.contract.all_words else list_layout(design).size,
            shapes=shapes,
            message=theme.message,
            locked_grid=frozen.rows if frozen else (),
            locked_words=tuple(word.text for word in frozen.placements) if frozen else (),
            reroll=reroll_command(plan, planned.section.title, theme) if frozen else "",
            texts=_texts(plan, planned.section, theme),
        )

    def instructions(self, puzzles: Sequence[Planned], plan: Plan) -> Iterator[str]:
        themes = [planned.spec for planned in puzzles]
        yield fixed(plan, "wordsearch_rules")
        for level in ("easy", "medium", "hard"):
            if any(theme.difficulty == level for theme in themes):
                yield labelled(plan, level, f"wordsearch_{level}")
        if any(theme.message for theme in themes):
            yield labelled(plan, "hidden_message", "wordsearch_message")


KIND = WordSearchKind()
