"""What each kind says is drawn on a page, cached for all the checks that need it."""

from gridpress.checks.model.check import Skip
from gridpress.checks.model.drawing import Drawing
from gridpress.checks.model.printed import Job, Sheet
from gridpress.checks.reading.fixed_texts import mentions


def is_ours(sheet: Sheet, job: Job) -> bool:
    """Whether Gridpress made the page. Without the sources, a pointer to another page shows it."""
    return job.is_own_book or any(
        mentions(line.text, key, job.languages.values())
        for line in sheet.phrases
        if any(map(str.isdigit, line.text))
        for key in ("answer_on_page", "puzzle_on_page")
    )


def our_drawing(sheet: Sheet, job: Job) -> Drawing:
    if not is_ours(sheet, job):
        raise Skip("Gridpress did not make this PDF")
    return sheet.drawing()
