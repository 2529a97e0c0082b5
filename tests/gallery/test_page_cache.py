"""The gallery's cache of inspected pages cannot hide a change."""

from dataclasses import replace

import pytest

from gallery.harness import SOUND
from gallery.page_cache import PageCache, page_digests
from gallery.specimen import Specimen
from gridpress.checks.runner import page_workers
from gridpress.checks.runner.inspection import inspector

ALL = [1, 2, 3, 4, 5, 6, 7, 8]


def rename_a_font(pdf):
    for font in pdf.pages[4].Resources.Font.values():
        font.DescendantFonts[0].FontDescriptor.FontName = "Other"


def crop(pdf):
    pdf.pages[2].CropBox = [0, 0, 300, 300]


def other_trim(specimen):
    return specimen.asked(expected=replace(specimen.job.expected, trim=(432, 648)))


@pytest.mark.parametrize(
    ("change", "inspected"),
    [
        (lambda s: s.asked(sources=None), []),
        (lambda s: s.shift(6, right=30), [6]),
        (lambda s: s.shift(1, right=30), ALL),
        (lambda s: s.edit(rename_a_font), ALL),
        (lambda s: s.edit(crop), ALL),
        (other_trim, ALL),
    ],
    ids=["an unread field", "a page", "the first page", "a font", "a page's box", "a field"],
)
def test_what_a_change_can_affect_is_inspected_again(change, inspected, tmp_path, monkeypatch):
    cache, specimen = PageCache(), Specimen(SOUND, tmp_path)
    monkeypatch.setattr(page_workers, "inspector", cache.inspector)
    specimen.verify()
    cached = change(specimen).verify()
    assert sorted(cache.inspected) == inspected
    monkeypatch.setattr(page_workers, "inspector", inspector)
    assert cached == specimen.verify()


def test_a_damaged_file_is_never_cached(tmp_path):
    path = Specimen(SOUND, tmp_path).pdf
    assert len(page_digests(path)) == len(ALL)
    path.write_bytes(path.read_bytes().replace(b"startxref", b"startxxxx"))
    assert page_digests(path) == []
