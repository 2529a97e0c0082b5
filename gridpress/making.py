"""From a plan to its puzzles and pages, with no browser: where the engine meets the page."""

import math
from dataclasses import dataclass, replace
from functools import partial

from gridpress.checks.printers import load_printer
from gridpress.engine.book import Book, Chapter, Puzzle
from gridpress.engine.lineup import Lineup, Slot, Thaw, line_up
from gridpress.engine.lock import Lock, read_lock
from gridpress.engine.plan import Plan, Section
from gridpress.engine.problems import InputError, Problem, RuleError
from gridpress.engine.stock import Faults, take_stock
from gridpress.engine.trims import POINTS_PER_INCH
from gridpress.engine.wordsearch.blocking import blocked_in
from gridpress.engine.wordsearch.make import Brief, make_word_search
from gridpress.engine.wordsearch.puzzle import WordSearch
from gridpress.own_fonts import symbol_fonts
from gridpress.render.design import Design, PrinterNeeds, design_book
from gridpress.render.glyphs import unprintable
from gridpress.render.overrides import stray_templates
from gridpress.render.pageplan import PagePlan, markdown_pages, plan_pages
from gridpress.render.wordsearch import layout

# Grids that are made already, for a caller that builds one book again and again.
Made = dict[object, tuple[WordSearch, list[Problem]]]


@dataclass(frozen=True)
class Draft:
    """A book whose words are chosen."""

    design: Design
    lineups: list[Lineup]
    faults: Faults
    frozen: bool
    changes: list[str]  # from the lock
    lock: Lock | None = None

    @property
    def slots(self) -> list[Slot]:
        return [slot for lineup in self.lineups for slot in lineup.slots]


@dataclass(frozen=True)
class Prepared:
    """A book that is ready for the press."""

    draft: Draft
    book: Book
    pages: PagePlan


def _likely_pages(plan: Plan) -> int:
    puzzles = sum(len(section.themes) + len(section.crosswords) for section in plan.sections)
    per_page = plan.look.answers_per_page or (1 if plan.large_print else 4)
    return puzzles + math.ceil(puzzles / per_page) + 5


def printer_needs(plan: Plan, pages: int) -> PrinterNeeds:
    if not plan.printer:
        return PrinterNeeds()
    printer = load_printer(plan.printer)
    trim = plan.trim.width / POINTS_PER_INCH, plan.trim.height / POINTS_PER_INCH
    if not printer.offers(trim):
        message = f"{printer.label} does not print the trim {plan.trim.name}."
        hint = 'the nearest that it prints is trim = "{:g}x{:g}".'.format(
            *printer.nearest_trim(trim)
        )
        raise InputError(Problem(str(plan.source), message, hint))
    return PrinterNeeds(
        gutter=printer.gutter(pages),
        outer_margin=printer.outer_margin,
        min_pages=printer.min_pages,
        max_pages=printer.max_pages(trim, plan.paper),
        last_page_blank=printer.last_page_blank,
    )


def draft_book(plan: Plan, pages: int = 0, thaw: Thaw | None = None) -> Draft:
    """Reads every source and chooses the words. What is wrong is left in the draft's `faults`."""
    design = design_book(plan, printer_needs(plan, pages or _likely_pages(plan)))
    faults, lock = Faults(), read_lock(plan)
    misfit = layout.plan_misfit(design) if plan.themes else None
    if faulty := [*unprintable(design), *symbol_fonts(design), *filter(None, [misfit])]:
        faults.errors += faulty
        faults.usable = False
    if plan.look.font and not (plan.look.bold_font and plan.look.italic_font):
        message = "bold and italic text, such as captions, stays in the style's own faces."
        hint = "give bold_font and italic_font beside font."
        faults.warnings.append(Problem(str(plan.source), message, hint))
    shelves = take_stock(plan, partial(layout.misfit, design), faults)
    lineups, changes = line_up(plan, shelves, lock, thaw or Thaw(), faults)
    return Draft(design, lineups, faults, lock is not None, changes, lock)


def _room(design: Design, section: Section, slot: Slot) -> tuple[int, int]:
    theme, texts = slot.pool.theme, [entry.typed or entry.text for entry in slot.entries]
    # The widest number, so that a puzzle's grid does not depend on its place in the book.
    head = layout.page_heading(
        design, 8888, section.title, theme.title, theme.difficulty, theme.trivia, theme.where
    )
    listing = layout.list_layout(design, texts).height(len(texts))
    return layout.grid_room(design, layout.grid_height(design, head, listing, theme.message))


def check_layout(draft: Draft) -> None:
    """Find what would not fit its page, short of making the grids."""
    design, faults = draft.design, draft.faults
    faults.errors += stray_templates(design.plan.folder)
    for back in (False, True):
        with faults.caught():
            markdown_pages(design, back)
    for lineup in draft.lineups:
        for slot in lineup.slots:
            with faults.caught():
                _room(design, lineup.section, slot)
        for crossword in lineup.crosswords.values():
            with faults.caught():
                from gridpress.render.crossword import pages

                leaves = pages.leaves(crossword, 1, lineup.section.title, design)
                faults.warnings += pages.warnings(crossword, len(leaves))


def _word_search(draft: Draft, section: Section, slot: Slot, made: Made) -> WordSearch:
    plan, theme = draft.design.plan, slot.pool.theme
    room = _room(draft.design, section, slot)
    if puzzle := slot.frozen:
        if len(puzzle.rows) > room[0] or len(puzzle.rows[0]) > room[1]:
            message = f'the frozen grid of "{theme.title}" no longer fits its page.'
            hint = f'undo the change, or run `gridpress freeze --reroll "{theme.title}"`.'
            raise RuleError(Problem(theme.where, message, hint))
        return replace(puzzle, title=theme.title, message=theme.message, trivia=theme.trivia)
    lenient, blocked = plan.contract.all_words, blocked_in(plan)
    brief = Brief(theme, slot.entries, slot.shape, slot.stream, room, lenient, blocked)
    key = brief, plan.language.code
    if key not in made:
        made[key] = make_word_search(brief, plan.language)
    puzzle, warnings = made[key]
    draft.faults.warnings.extend(warnings)
    return puzzle


def _with_typed(puzzle: WordSearch, slot: Slot) -> WordSearch:
    typed = {entry.letters: entry.typed for entry in slot.pool.admitted}
    words = (replace(word, typed=typed[word.letters]) for word in puzzle.placements)
    return replace(puzzle, placements=tuple(words))


def make_book(draft: Draft, made: Made | None = None) -> Book:
    draft.faults.raise_errors()
    chapters = []
    for lineup in draft.lineups:
        puzzles: list[Puzzle] = []
        for slot in (slot for slot in lineup.slots if slot.entries):
            with draft.faults.caught():
                puzzle = _word_search(draft, lineup.section, slot, {} if made is None else made)
                puzzles.append(_with_typed(puzzle, slot))
        if puzzles := [*puzzles, *lineup.crosswords.values()]:
            chapters.append(Chapter(lineup.section, tuple(puzzles)))
    draft.faults.raise_errors()
    return Book(draft.design.plan, tuple(chapters))


def prepare(plan: Plan, thaw: Thaw | None = None, made: Made | None = None) -> Prepared:
    """The gutter depends on the page count, and the count on the gutter: try until they agree."""
    count, tried, made = 0, set[float](), {} if made is None else made
    while True:
        draft = draft_book(plan, count, thaw)
        book = make_book(draft, made)
        pages = plan_pages(book, draft.design)
        count, had = len(pages.leaves), draft.design.needs
        tried.add(had.gutter)
        wanted = printer_needs(plan, count).gutter
        if wanted <= had.gutter and wanted in tried:
            break
    if 0 < had.max_pages < count:
        label = load_printer(plan.printer).label
        message = f"the book has {count} pages; {label} binds at most {had.max_pages} of this size."
        raise RuleError(Problem(str(plan.source), message, "split it into volumes."))
    if pages.padding > 2:
        message = f"{pages.padding} pages of notes make up the printer's least, {had.min_pages}."
        draft.faults.warnings.append(
            Problem(str(plan.source), message, "add puzzles to fill them.")
        )
    return Prepared(draft, book, pages)
