import io
from dataclasses import replace

import numpy as np
from PIL import Image

from gallery.harness import SOUND
from gridpress.checks.model.check import Finding
from gridpress.checks.reporters.sharp_pages import with_sharp_pages
from gridpress.checks.runner.verify import verify_pdf


def pixels(thumbnail, shrink):
    image = Image.open(io.BytesIO(thumbnail.data)).convert("L")
    return np.asarray(image.reduce(shrink), dtype=int)


def test_the_first_eight_pages_with_findings_are_drawn_again_each_from_its_own_file():
    report = verify_pdf(SOUND.pdf, SOUND.job, thumbnails=True, key=SOUND.pdf)
    pages = [16, 16, None, 13, 1, 2, 4, 5, 6, 7, 8, 9]
    findings = tuple(Finding(page, "it", "is wrong.", "mend it.") for page in pages)
    sharp = with_sharp_pages(replace(report, findings=findings), SOUND.pdf, SOUND.pdf)
    pairs = dict(enumerate(zip(report.thumbnails, sharp.thumbnails, strict=True), 1))
    redrawn = [number for number, (old, new) in pairs.items() if old != new]
    assert redrawn == [1, 2, 4, 5, 6, 7, 13, 16]
    for old, new in map(pairs.get, redrawn):
        assert np.abs(pixels(old, 10) - pixels(new, 20)).max() < 40
