import pytest

from gallery.harness import SOUND
from gallery.specimen import Specimen
from gridpress.checks.model.expected import Waiver


@pytest.fixture(scope="session")
def report(tmp_path_factory):
    """Errors on pages 2, 5 and 7, a warning on page 6 and a waived finding on page 1."""
    specimen = Specimen(SOUND, tmp_path_factory.mktemp("reporters"))
    specimen.css("#page-5 .pointer, #page-7 .pointer { color: #fff }")
    for page in (1, 2):
        specimen.cover(page, (72, 72, 144, 108), "1 0 0 rg", under=True)
    specimen.move(6, specimen.line(6, "Answer on page").glyphs, right=12)
    waiver = Waiver("ink-colour", "The <b>logo</b> is red.", page=1)
    return specimen.ordered(waivers=(waiver,)).verify(thumbnails=True)
