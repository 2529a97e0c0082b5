"""Word searches, as the page plan sees them."""

import math
from collections.abc import Sequence
from random import Random

from gridpress.engine.kinds import PlannedPuzzle
from gridpress.engine.plan.model import DIFFICULTIES, Theme
from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.entries import foreign_letter
from gridpress.engine.words.fill import blocked_lexicon, fill
from gridpress.engine.words.letter_grid import LetterGrid
from gridpress.engine.words.own_blocked import blocked_in
from gridpress.engine.words.scan import Lexicon
from gridpress.engine.wordsearch.puzzle import Placement, WordSearch
from gridpress.render.design import LEADING, Design
from gridpress.render.kinds import Answer, HowToPlay, Kind
from gridpress.render.pages.blocks import Block, Figure, Frame, grid_block, heading_block
from gridpress.render.pages.frames import caption_size
from gridpress.render.pages.headings import Heading
from gridpress.render.pages.key import SMALLEST_LETTER
from gridpress.render.wordsearch import layout
from gridpress.render.wordsearch.drawing import blanks_figure, grid_figure

_LARGEST_CELL = 44
_ANSWER_SHARE = 0.58  # of its cell, for a letter inside an outline
_FULLEST_ANSWER = 0.66


def _cell(rows: Sequence[str], width: float, height: float) -> float:
    frame = 2 * layout.FRAME
    return min(width / (len(rows[0]) + frame), height / (len(rows) + frame), _LARGEST_CELL)


def _label(puzzle: WordSearch, design: Design) -> str:
    return f"{design.text('wordsearch')}, {puzzle.title}: {', '.join(puzzle.rows)}"


def _are_spellable(words: Sequence[str], design: Design) -> bool:
    return all(len(w) > 2 and not foreign_letter(w, design.plan.language) for w in words)


def _example(design: Design, diagonal: bool) -> tuple[list[str], list[Placement]]:
    """Three words in a 5x5 grid, with filler as clean as a real puzzle's."""
    language, blocked = design.plan.language, blocked_in(design.plan)
    words = [language.letters(word) for word in design.text("wordsearch_example").split(",")]
    ways, random = [(0, 1), (1, 0), (1, 1) if diagonal else (0, 1)], Random(language.code)
    for _ in range(500 if len(words) == 3 and _are_spellable(words, design) else 0):
        grid, placements = LetterGrid(("#####",) * 5), []
        for word, way in zip(random.sample(words, 3), ways, strict=True):
            fits, _ = grid.openings(word, grid.step(way))
            if starts := [at for at in range(fits.bit_length()) if fits >> at & 1]:
                grid.lay(word, start := random.choice(starts), grid.step(way))
                placements.append(Placement(word, word, *divmod(start, grid.stride), way))
        lexicons = Lexicon(words), blocked_lexicon(blocked)
        cells = len(placements) == 3 and fill(grid, lexicons, "", 0, language, random)
        if isinstance(cells, list):
            rows = ["".join(cells[at : at + 5]) for at in range(0, len(cells), grid.stride)]
            return rows, placements
    message = '"wordsearch_example" does not fit its small grid.'
    hint = 'give three unlike words of three to five letters, as in "CAT, DOG, OWL".'
    raise InputError(Problem(str(design.plan.source), message, hint))


def _heading(puzzle: Theme | WordSearch, frame: Frame, where: str = "") -> Heading:
    level = frame.design.text(puzzle.difficulty)
    return frame.heading(puzzle.title, level, trivia=puzzle.trivia, where=where)


class WordSearchKind(Kind[WordSearch]):
    def refusals(self, design: Design) -> list[Problem]:
        return list(filter(None, [layout.plan_misfit(design)]))

    def misfit(self, design: Design, entry: str) -> tuple[str, str] | None:
        return layout.misfit(design, entry)

    def room(self, planned: PlannedPuzzle[Theme], frame: Frame) -> tuple[int, int]:
        """The most rows and columns."""
        design, theme = frame.design, planned.spec
        texts = [entry.typed or entry.text for entry in planned.entries]
        head = _heading(theme, frame, theme.where)
        listing = layout.list_layout(design, texts).height(len(texts))
        return layout.grid_room(design, layout.grid_height(design, head, listing, theme.message))

    def blocks(self, puzzle: WordSearch, frame: Frame) -> list[list[Block]]:
        design, head = frame.design, _heading(puzzle, frame)
        entries = [placement.typed or placement.text for placement in puzzle.placements]
        listing = layout.list_layout(design, entries)
        height = layout.grid_height(design, head, listing.height(len(entries)), puzzle.message)
        cell = _cell(puzzle.rows, design.width, height)
        share = 0.68 if design.plan.look.lower_case else 0.6
        size = layout.letter_size(design, cell, layout.least_letter(design), share)
        grid = grid_figure(puzzle.rows, design, cell, size, _label(puzzle, design))
        blanks = layout.message_blanks(design, puzzle.message)
        values = {
            "entries": [layout.as_printed(entry, design) for entry in entries],
            "list": listing,
            "rows": math.ceil(len(entries) / listing.columns),
            "gap": layout.gap(design) + min((height - grid.height) / 4, 14),
        }
        message = {"blanks": blanks_figure(blanks, design) if blanks else None}
        words = Block("list", "wordsearch-list.html", values)
        note = Block("note", "wordsearch-message.html", message)
        return [[heading_block(head), grid_block(grid), words, note]]

    def answer(self, puzzle: WordSearch, design: Design, width: float, height: float) -> Answer:
        message = puzzle.message and ": ".join(
            filter(None, (design.text("hidden_message"), puzzle.message))
        )
        caption = design.lines(message, "text", caption_size(design), width)
        cell = max(
            1, _cell(puzzle.rows, width, height - len(caption) * caption_size(design) * LEADING)
        )
        large = design.plan.large_print
        least = layout.least_letter(design) if large else SMALLEST_LETTER
        size = layout.letter_size(design, cell, least, _ANSWER_SHARE)
        # Outlines need room round the letters; large print alone on a page takes what there is.
        if design.plan.has_compact_key or not (large and height > design.height / 2):
            size = min(size, cell * _FULLEST_ANSWER)
        places = ", ".join(f"{p.text} {p.row + 1}/{p.column + 1}" for p in puzzle.placements)
        label = f"{design.text('answers')}, {puzzle.title}: {places}"
        return Answer(
            grid_figure(puzzle.rows, design, cell, size, label, puzzle.placements), size, caption
        )

    def how_to_play(self, puzzles: Sequence[WordSearch], design: Design) -> HowToPlay:
        levels = [level for level in DIFFICULTIES if any(p.difficulty == level for p in puzzles)]
        cell = 32 if design.plan.large_print else design.sizes["text"] * 2.6
        parts: list[tuple[str, str] | Figure] = [("", design.text("wordsearch_rules"))]
        if label := design.text("wordsearch_example"):
            rows, placements = _example(design, levels != ["easy"])
            parts.append(grid_figure(rows, design, cell, cell * _ANSWER_SHARE, label, placements))
        parts += [(design.text(level), design.text(f"wordsearch_{level}")) for level in levels]
        if any(puzzle.message for puzzle in puzzles):
            parts.append((design.text("hidden_message"), design.text("wordsearch_message")))
        return HowToPlay(design.text("wordsearch"), tuple(parts))


KIND = WordSearchKind()
