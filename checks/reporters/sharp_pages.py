"""Finer pictures of the pages that a reader of the proof will zoom in on."""

from dataclasses import replace
from pathlib import Path

from gridpress.checks.model.page import Page
from gridpress.checks.model.report import Report
from gridpress.checks.reading.pdf.images import DPI, open_rasteriser, thumbnail

_MOST_PAGES = 8  # a book with a warning on every page must not be much slower or larger


def with_sharp_pages(report: Report, pdf: Path, key: Path | None = None) -> Report:
    """The report with sharper pictures of its first findings' pages. `key` is a file of answers."""
    if not report.thumbnails:
        return report
    pictures = dict(enumerate(report.thumbnails, 1))
    found = dict.fromkeys(one.page for one in report.findings if one.page)
    for number in [one for one in found if one in pictures][:_MOST_PAGES]:
        path, place, small = pdf, number, pictures[number]
        if key and report.key_from and number >= report.key_from:
            path, place = key, number - report.key_from + 1
        page = Page(place, small.width, small.height, (), (), (), ())  # only its size is needed
        with open_rasteriser(path) as rasteriser:
            image = rasteriser.picture(page, small.data.startswith(b"\x89PNG"), 2 * DPI)
        pictures[number] = replace(small, data=thumbnail(image, 1))
    return replace(report, thumbnails=tuple(pictures.values()))
