"""How an answer shows its words, against how it was asked to."""

from collections.abc import Iterator

from gridpress.checks.kinds.wordsearch.drawing import has_outlines
from gridpress.checks.kinds.wordsearch.expected import ExpectedWordSearch
from gridpress.checks.kinds.wordsearch.model import WordSearch
from gridpress.checks.model.check import Finding, Skip, page_check
from gridpress.checks.model.hints import STALE
from gridpress.checks.model.printed import Job, Sheet


@page_check("Sources", "`answers` in book.toml")
def answer_style(sheet: Sheet, job: Job) -> Iterator[Finding]:
    """Each word search's answer has the outlines, the bands or the faded filler that was asked for.

    All three show the words, so no other check minds which it is. A book's own CSS or templates
    may draw them in any way.
    """
    answers = [grid for grid in sheet.grids if isinstance(grid, WordSearch) and grid.is_answer]
    if not (job.expected and answers) or job.expected.own_design:
        raise Skip("it needs the answers of word searches, in a book with no design of its own")
    themes = (theme for theme in job.expected.puzzles if isinstance(theme, ExpectedWordSearch))
    answer, asked = answers[0], next((theme.answer_style for theme in themes), "")
    if not asked or answer.lattice.across[0] <= 0 or not (answer.marks or answer.looks[1:]):
        return  # other checks find an answer that is turned, or that marks nothing
    drawn = "fade"
    if answer.marks:
        drawn = "outline" if has_outlines(sheet.page, answer) else "band"
    if drawn != asked:
        message = f'the answers are set as "{drawn}", not as "{asked}".'
        yield Finding(answer.page, "answers", message, STALE, answer.box)
