"""The tests' cache of read and inspected pages cannot hide a change."""

from dataclasses import replace

import pytest

from gallery.harness import SOUND
from gallery.specimen import Specimen
from gridpress.checks.reading.pdf import aggregator
from gridpress.checks.runner.verify import UnreadablePdf
from support.page_cache import PageCache
from support.page_digests import page_digests

ALL = [1, 2, 3, 4, 5, 6, 7, 8]


@pytest.fixture
def _shared_pages():
    """These tests make a cache of their own."""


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
def test_what_a_change_can_affect_is_inspected_again(change, inspected, tmp_path):
    specimen = Specimen(SOUND, tmp_path)
    with PageCache().in_use() as cache:
        specimen.verify()
        cached = change(specimen).verify()
    assert sorted(cache.inspected) == inspected
    assert cached == specimen.verify()


def test_patched_code_runs_even_on_a_cached_page(tmp_path):
    specimen = Specimen(SOUND, tmp_path)
    with PageCache().in_use():
        assert specimen.verify().ok
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(aggregator, "MAX_MARKS", 1)
            with pytest.raises(UnreadablePdf, match="marks"):
                specimen.verify()


def test_a_damaged_file_is_never_cached(tmp_path):
    path = Specimen(SOUND, tmp_path).pdf
    assert len(page_digests(path)) == len(ALL)
    path.write_bytes(path.read_bytes().replace(b"startxref", b"startxxxx"))
    assert page_digests(path) == []
