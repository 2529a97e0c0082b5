"""What the checks are told of a word search: its sources as read, and nothing chosen from them."""

from collections.abc import Iterator, Sequence

from gridpress.checks.book.expected_texts import PuzzleTexts, Text
from gridpress.checks.harness.expected import ExpectedWordSearch, PoolRow
from gridpress.engine.lock.file import reroll_command
from gridpress.engine.plan.model import Plan, Section, Theme
from gridpress.engine.shapes import SQUARE, load_shape
from gridpress.engine.words.pool_files.model import Row
from gridpress.engine.words.pools import PoolFiles
from gridpress.engine.wordsearch.make import shape_masks
from gridpress.expected_texts.puzzles import fixed, puzzle_texts
from gridpress.kinds import Kind, Planned
from gridpress.render.design import Design
from gridpress.render.wordsearch.layout import misfit


def _row(row: Row, design: Design) -> PoolRow:
    # Widths matter only where the checks ask why an entry, or a whole theme, is not in print.
    contract = design.plan.contract
    measured = contract.all_words or contract.skip_short_themes
    return PoolRow(row.text, row.confidence, measured and bool(misfit(design, row.text)))


def _texts(plan: Plan, section: Section, theme: Theme) -> PuzzleTexts:
    page, answer = [Text(theme.trivia, "the trivia")], []
    if theme.message:
        label = fixed(plan, "hidden_message")
        page.append(Text(label, "the heading"))
        answer.append(Text(f"{label}: {theme.message}", "the message"))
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
            pool=tuple(_row(row, design) for row in pools.read(planned.section, theme)[0]),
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
                yield f"{fixed(plan, level)}. {fixed(plan, f'wordsearch_{level}')}"
        if any(theme.message for theme in themes):
            yield f"{fixed(plan, 'hidden_message')}. {fixed(plan, 'wordsearch_message')}"


KIND = WordSearchKind()
