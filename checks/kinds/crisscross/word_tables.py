"""Reading a word bank, or a fill-in's words under the headings of their lengths."""

from collections.abc import Iterator, Sequence

from gridpress.checks.kinds.crisscross.model import ListedWord
from gridpress.checks.kinds.crossword.columns import read_columns
from gridpress.checks.model.page import Line
from gridpress.checks.model.printed import Job
from gridpress.checks.reading.fixed_texts import mentions, number_in, says

_IN_LINE = 3  # points between the left edges of one column's lines


def _length(line: Line, job: Job) -> int | None:
    languages = job.languages.values()
    heads = any(map(str.isdigit, line.text)) and says(line.text, "crisscross_length", languages)
    return number_in(line.text, "crisscross_length", languages) if heads else None


def _words(
    lines: Sequence[Line], headings: Sequence[tuple[Line, int | None]], page: int
) -> Iterator[ListedWord]:
    top = min(heading.box.top for heading, _ in headings)
    others = (line for line in lines if all(line is not heading for heading, _ in headings))
    for line in sorted(others, key=lambda line: (round(line.box.left), line.baseline)):
        over = [
            (heading.baseline, length)
            for heading, length in headings
            if heading.baseline < line.baseline and abs(heading.box.left - line.box.left) < _IN_LINE
        ]
        if line.box.top > top:
            yield ListedWord(line.text, max(over, default=(0, None))[1], page, line.box)


def read_table(lines: Sequence[Line], page: int, job: Job) -> tuple[ListedWord, ...]:
    """The table's words, from lines with no title or running head. It runs to the page's foot."""
    languages = job.languages.values()
    headings = [
        (line, length)
        for line in lines
        if len(line.text) < 32
        and ((length := _length(line, job)) or says(line.text, "crisscross_bank", languages))
    ]
    clues = read_columns(lines, page, job) if headings else ()
    # A clue may end in "(5 letters)".
    headings = [h for h in headings if not any(c.box.holds(*h[0].box.centre) for c in clues)]
    if not headings:
        return ()
    pointers = (line for line in lines if mentions(line.text, "answer_on_page", languages))
    foot = max((line.box.top for line in pointers), default=float("inf"))
    return tuple(_words([line for line in lines if line.box.centre[1] < foot], headings, page))
