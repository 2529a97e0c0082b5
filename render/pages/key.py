"""The answer key: as many answers on each page as stay easy to read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from gridpress.engine.book import Puzzle
from gridpress.engine.messages import LARGER_PAGE, Action, Key, Message
from gridpress.engine.plan.lock_head import frozen_fault
from gridpress.engine.plan.model import ANSWERS_PER_PAGE
from gridpress.engine.problems import InputError, Problem
from gridpress.render.design import LEADING, Design
from gridpress.render.kinds import Answer, render_kind
from gridpress.render.pages.frames import WIDEST_NUMBER
from gridpress.render.parts.blocks import PageSpec
from gridpress.render.parts.measures import (
    COMFORTABLE_LETTER,
    LARGE_PRINT_LETTER,
    SMALLEST_LETTER,
    caption_size,
    key_head_height,
    shared_title_size,
    tile_space,
)
from gridpress.render.text.fixed_texts import changed_texts
from gridpress.render.text.typeset import SAFETY

KEY_TEMPLATE = "answers.html"


@dataclass(frozen=True)
class Solved:
    puzzle: Puzzle
    number: int
    page: int


@dataclass(frozen=True)
class Tile:
    number: int
    title: tuple[str, ...]
    answer: Answer
    puzzle_page: int


def _number_ems(design: Design, number: int) -> float:
    """The room before a title. A worksheet's answer spells out "Version 3"."""
    shown = design.text("puzzle_number", number=number) if design.plan.versions else str(number)
    return 0.7 * len(shown) + 0.6


def _tiles(design: Design, group: Sequence[Solved], per_page: int) -> list[Tile]:
    _, width, height = tile_space(design, per_page)
    size, pointer = design.sizes["small"], caption_size(design) * LEADING
    titles = [
        design.lines(s.puzzle.title, "bold", size, width - size * _number_ems(design, s.number))
        for s in group
    ]
    height -= max(map(len, titles)) * size * LEADING + pointer + 6
    return [
        Tile(
            s.number,
            title,
            render_kind(s.puzzle.kind).answer(s.puzzle, design, width, height),
            s.page,
        )
        for s, title in zip(group, titles, strict=True)
    ]


def _fits_pointer(design: Design, per_page: int) -> bool:
    width = tile_space(design, per_page).width
    text = design.text("puzzle_on_page", page=WIDEST_NUMBER)
    reworded = "puzzle_on_page" in changed_texts(design.plan)
    return not reworded or design.fonts["text"].width(text, caption_size(design)) <= width


def _key_fault(design: Design, message: str, hint: str) -> Problem:
    return Problem(str(design.plan.source), message, hint, "answers_per_page", by_hand="")


def _wrapping_pointer(design: Design, pages: Iterable[int], per_page: int) -> Problem | None:
    """The fault, if a pointer to one of the puzzles' `pages` is wider than its answer's tile."""
    font, room = design.fonts["text"], tile_space(design, per_page).width * SAFETY
    for page in pages:
        text = design.text("puzzle_on_page", page=page)
        if per_page > 1 and font.width(text, caption_size(design)) > room:
            message = f'at {per_page} a page, "{text}" is too wide to stand under its answer.'
            hint = Message("put fewer on a page, or choose ", LARGER_PAGE, ".")
            return _key_fault(design, message, hint)
    return None


def _page(design: Design, waiting: Sequence[Solved], dense: bool) -> tuple[int, list[Tile]]:
    plan, asked = design.plan, design.plan.look.answers_per_page
    least = LARGE_PRINT_LETTER if plan.large_print and not plan.has_compact_key else SMALLEST_LETTER
    wanted = least if dense or asked else max(least, COMFORTABLE_LETTER)
    most = asked or (6 if dense else 4 if plan.front_matter else 1)
    if plan.large_print and len(waiting) == 1 and not asked:
        most = 1
    for per_page in sorted((count for count in ANSWERS_PER_PAGE if count <= most), reverse=True):
        if per_page > 1 and not asked and not _fits_pointer(design, per_page):
            continue
        if fault := _wrapping_pointer(design, (one.page for one in waiting[:per_page]), per_page):
            if not asked:
                continue
            if not plan.is_frozen:  # a frozen book has it among its `key_warnings`
                raise InputError(fault)
        tiles = _tiles(design, waiting[:per_page], per_page)
        smallest = min(tiles, key=lambda tile: tile.answer.letter_size)
        if smallest.answer.letter_size >= (wanted if per_page > 1 else least) - 0.001:
            if not asked or per_page == asked:
                return per_page, tiles
            break
    fewer = "put fewer on a page, or " if asked else ""
    hint = Message(fewer, "choose ", LARGER_PAGE, " or smaller grids.")
    message = (
        f'at {asked or 1} a page, the letters of the answer to "{waiting[0].puzzle.title}" or its '
        f"neighbours would be under {least:.0f} pt."
    )
    raise InputError(_key_fault(design, message, hint))


def key_pages(design: Design, solved: Sequence[Solved], dense: bool = False) -> list[PageSpec]:
    """The key's pages. `dense` packs them as tightly as type sizes allow."""
    pages, done = list[PageSpec](), 0
    while done < len(solved):
        per_page, tiles = _page(design, solved[done : done + max(ANSWERS_PER_PAGE)], dense)
        across, width, height = tile_space(design, per_page)
        values = {
            "tiles": tiles,
            "across": across,
            "tile_width": width,
            "tile_height": height,
            "title_lines": max(len(tile.title) for tile in tiles),
            "head_size": shared_title_size(design),
            "head_height": key_head_height(design),
            "caption_size": caption_size(design),
            "first": not pages,
        }
        pages.append(PageSpec(KEY_TEMPLATE, values))
        done += len(tiles)
    return pages


def overlong_texts(design: Design) -> Iterator[Problem]:
    """Problems with a reworded heading or pointer of the key that does not fit on its one line."""
    tile = tile_space(design, design.plan.look.answers_per_page or 1).width
    settings = {
        "answers": ("display", shared_title_size(design), design.width * 0.75),
        "answer_on_page": ("text", design.sizes["small"], design.width * 0.8),
        "puzzle_on_page": ("text", caption_size(design), tile),
    }
    for own in (own for own in design.plan.texts if own.key in settings):
        role, size, room = settings[own.key]
        if design.fonts[role].width(design.text(own.key, page=WIDEST_NUMBER), size) > room:
            message = Message(Key(f"texts.{own.key}", quoted=True), " is too long for its line.")
            yield Problem(own.where, message, "shorten it.")


def key_warnings(design: Design, pages: Sequence[PageSpec]) -> Iterator[Problem]:
    tiles = [
        tile for page in pages if page.template == KEY_TEMPLATE for tile in page.values["tiles"]
    ]
    asked = design.plan.look.answers_per_page or 1
    if fault := _wrapping_pointer(design, (tile.puzzle_page for tile in tiles), asked):
        yield frozen_fault(fault)
    least = min(tile.answer.letter_size for tile in tiles)
    if design.plan.has_compact_key and least < LARGE_PRINT_LETTER - 0.001:
        message = (
            f"at {design.plan.look.answers_per_page} a page, the letters of the answers go down "
            f"to {least:.1f} pt; large print is {LARGE_PRINT_LETTER:.0f} pt."
        )
        unset = Action("unset-key", key=Key("answers_per_page"))
        hint = Message("tell buyers that the answers are smaller, or ", unset, ".")
        yield Problem(str(design.plan.source), message, hint, check="large-print")
