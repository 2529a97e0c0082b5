"""What the checks are told of a word search: its sources as read, and nothing chosen from them."""

from collections.abc import Iterator

from gridpress.checks.order import LeftOut, OrderedWordSearch, PoolRow
from gridpress.engine.lock import reroll_command
from gridpress.engine.plan import Section, Theme, slug
from gridpress.engine.pools import PoolFiles
from gridpress.engine.wordfiles import Row
from gridpress.engine.wordsearch.make import shape_masks
from gridpress.engine.wordsearch.puzzle import WordSearch
from gridpress.engine.wordsearch.shapes import SQUARE, load_shape
from gridpress.making import Draft
from gridpress.render.design import Design
from gridpress.render.wordsearch.layout import misfit


def _row(row: Row, design: Design) -> PoolRow:
    # Widths matter only where the checks ask why an entry, or a whole theme, is not in print.
    contract = design.plan.contract
    measured = contract.all_words or contract.skip_short_themes
    return PoolRow(row.text, row.confidence, measured and bool(misfit(design, row.text)))


def _frozen(draft: Draft, section: Section, theme: Theme) -> WordSearch | None:
    frozen = draft.lock and draft.lock.puzzles.get((slug(section.title), slug(theme.title)))
    return frozen.puzzle if frozen and isinstance(frozen.puzzle, WordSearch) else None


def ordered_word_search(
    draft: Draft, files: PoolFiles, section: Section, theme: Theme, place: int
) -> OrderedWordSearch:
    """`place` is the section's, from 0."""
    plan, frozen = draft.design.plan, _frozen(draft, section, theme)
    shape = load_shape(theme, plan.folder)
    shapes = () if shape is SQUARE else tuple(shape_masks(shape))
    if shapes and frozen:  # a later Gridpress may draw the shape differently
        shapes = (tuple("".join(".#"[cell != " "] for cell in row) for row in frozen.rows),)
    return OrderedWordSearch(
        kind="wordsearch",
        title=theme.title,
        section=place,
        difficulty=theme.difficulty,
        pool=tuple(_row(row, draft.design) for row in files.read(section, theme)[0]),
        shapes=shapes,
        message=theme.message,
        locked_grid=frozen.rows if frozen else (),
        locked_words=tuple(word.text for word in frozen.placements) if frozen else (),
        reroll=reroll_command(plan, section.title, theme.title) if frozen else "",
    )


def left_out(draft: Draft) -> Iterator[LeftOut]:
    """The generator's claim that a theme is short, with what the checks need to test it."""
    plan = draft.design.plan
    if draft.lock or not plan.contract.skip_short_themes:
        return
    files = PoolFiles(plan)
    for place, lineup in enumerate(draft.lineups):
        section = lineup.section
        if short := [slot.pool.theme for slot in lineup.slots if not slot.entries]:
            every = {
                t: ordered_word_search(draft, files, section, t, place) for t in section.themes
            }
            for theme in short:
                rivals = tuple(one for other, one in every.items() if other != theme)
                yield LeftOut(every[theme], () if plan.contract.repeat_words else rivals)
