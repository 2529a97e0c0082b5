"""syrupy extensions that compare a page with its snapshot in golden/, within a tolerance."""

import io
from itertools import groupby
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image, ImageChops, ImageFilter
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from gridpress.checks.reading.pdf.reader import open_pdf

ROOT = Path(__file__).parents[2]
GOLDEN = ROOT / "golden"
# Chromium rounds to steps of 0.75 pt: another version may be one step off, and 2 pt is two.
POINTS = 1.0
TYPE_POINTS = 0.1
DPI = 36
LEVELS = 40  # of 255, after a blur that forgives a step's shift
PIXELS = 6  # that may differ by more


def geometry(pdf, number):
    """A line for each phrase: left, baseline, right, type size, text. A grid's row is one."""
    with open_pdf(pdf) as opened:
        page = opened.page(number)
    rows = [(0, page.height, page.width, 0, "page")]
    for key, group in groupby(page.lines, lambda n: (len(n.text) > 1 and n, n.baseline, n.size)):
        lines = list(group)
        text = " ".join(line.text for line in lines)
        rows.append((lines[0].box.left, key[1], lines[-1].box.right, key[2], text))
    rows += [(p.box.left, p.box.bottom, p.box.right, 0, "picture") for p in page.pictures]
    return "".join("{:6.1f} {:6.1f} {:6.1f} {:4.1f} {}\n".format(*row) for row in rows)


def image(pdf, number):
    with pypdfium2.PdfDocument(pdf) as document:
        drawn = document[number - 1].render(4 * DPI / 72).to_pil().convert("RGB").reduce(4)
    file = io.BytesIO()
    drawn.quantize(32).save(file, "PNG", optimize=True)
    return file.getvalue()


def _rows(text):
    parts = (line.split(None, 4) for line in text.splitlines())
    return [(words, *map(float, numbers)) for *numbers, words in parts]


def moved(new, old):
    """The phrases of either that have no match in the other."""
    waiting, strays = _rows(old), []
    for row in _rows(new):
        near = (
            other
            for other in waiting
            if other[0] == row[0]
            and all(abs(a - b) <= POINTS for a, b in zip(row[1:4], other[1:4], strict=True))
            and abs(row[4] - other[4]) <= TYPE_POINTS + 1e-6
        )
        if match := next(near, None):
            waiting.remove(match)
        else:
            strays.append(f"now: {row}")
    return strays + [f"was: {row}" for row in waiting]


def _pictures(*files):
    return [Image.open(io.BytesIO(data)).convert("RGB") for data in files]


def changed(new, old):
    """A mask of the pixels that differ."""
    now, was = (each.filter(ImageFilter.GaussianBlur(1)) for each in _pictures(new, old))
    if now.size != was.size:
        return np.ones((now.height, now.width), bool)
    return np.asarray(ImageChops.difference(now, was)).max(axis=2) > LEVELS


def draw_difference(new, old, path):
    """Side by side: the snapshot, the page, and what changed, in red."""
    was, now = _pictures(old, new)
    marked = Image.blend(now, Image.new("RGB", now.size, "white"), 0.7)
    faint = np.asarray(ImageChops.difference(now, was.resize(now.size))).max(axis=2) > LEVELS
    marked.paste("red", mask=Image.fromarray(faint | changed(new, old)))
    sheet = Image.new("RGB", (was.width + 2 * now.width + 20, max(was.height, now.height)), "grey")
    for picture, left in ((was, 0), (now, was.width + 10), (marked, was.width + now.width + 20)):
        sheet.paste(picture, (left, 0))
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.resize((sheet.width * 2, sheet.height * 2)).save(path)


class _InGolden(SingleFileSnapshotExtension):
    @classmethod
    def dirname(cls, *, test_location):
        return str(GOLDEN / "pages")

    @classmethod
    def get_snapshot_name(cls, *, test_location, index=0):
        return index


class Geometry(_InGolden):
    file_extension = _file_extension = "txt"
    _write_mode = WriteMode.TEXT

    def matches(self, *, serialized_data, snapshot_data):
        return not moved(serialized_data, snapshot_data)


class Picture(_InGolden):
    file_extension = _file_extension = "png"

    def matches(self, *, serialized_data, snapshot_data):
        return changed(serialized_data, snapshot_data).sum() <= PIXELS


def in_folder(name):
    """`Geometry` and `Picture`, for snapshots that are kept in golden/`name`/."""
    own = {"dirname": classmethod(lambda cls, *, test_location: str(GOLDEN / name))}
    return tuple(type(base.__name__, (base,), own) for base in (Geometry, Picture))
