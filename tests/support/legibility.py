"""What a reader can make out on a page, by pdfium's pixels. It shares nothing with the checks."""

import ctypes
import math
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

# Each is laxer than the checks, so that whatever falls short here is beyond argument.
SCALE = 2  # pixels to the point
SMALLEST_TYPE = 4  # points
LETTER_CONTRAST, MARK_CONTRAST = 48, 16  # greys, of 255
SMALLEST_MARK = 2  # points


class Seen(NamedTuple):
    words: tuple[str, ...]  # of the legible letters
    marks: Counter  # points of paths that are inked, by the number of segments in the path

    def lost_from(self, sound):
        """What `sound` shows and this does not. Things may move, and lines may break anew."""
        text = "".join(self.words)
        lost = [f"the word {word!r}" for word in dict.fromkeys(sound.words) if word not in text]
        if letters := Counter("".join(sound.words)) - Counter(text):
            lost.append(f"the letters {''.join(letters.elements())!r}")
        return lost + [
            f"marks of {segments} segments ({self.marks[segments]} of {count} points are inked)"
            for segments, count in sound.marks.items()
            if self.marks[segments] < 0.8 * count
        ]


def see(pdf, number):
    with pdfium.PdfDocument(pdf) as document:
        page = document[number - 1]
        whole, letters = _pixels(page), list(_letters(page))
        for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
            raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
        bare = _pixels(page)
        ink = abs(whole - bare) >= LETTER_CONTRAST
        boxes = np.array([box for letter, box in letters if box]).reshape(-1, 4)
        shown = (
            letter if box and _is_inked(ink, box) and not _is_overprinted(box, boxes) else " "
            for letter, box in letters
        )
        return Seen(tuple("".join(shown).upper().split()), _marks(page, bare))


def _pixels(page):
    return page.render(scale=SCALE, grayscale=True).to_numpy().squeeze().astype(int)


def _to_pixels(page):
    left, _, _, top = page.get_cropbox()
    return pdfium.PdfMatrix(SCALE, 0, 0, -SCALE, -left * SCALE, top * SCALE)


def _letters(page):
    """Each character with the pixels that it spans, or with None if it is turned or too small."""
    text, matrix, to_pixels = page.get_textpage(), raw.FS_MATRIX(), _to_pixels(page)
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        raw.FPDFText_GetMatrix(text, index, matrix)
        size = raw.FPDFText_GetFontSize(text, index) * min(matrix.a, matrix.d)
        upright = abs(matrix.b) < 0.6 * matrix.a and not page.get_rotation()
        sound = upright and size >= SMALLEST_TYPE and not letter.isspace()
        yield letter, to_pixels.on_rect(*text.get_charbox(index)) if sound else None


def _is_inked(ink, box):
    """Ink reaches over most of the letter's width and height."""
    left, top, right, bottom = box
    rows = slice(max(0, math.floor(top)), max(0, math.ceil(bottom)))
    patch = ink[rows, max(0, math.floor(left)) : max(0, math.ceil(right))]
    wide, high = patch.any(axis=0).sum(), patch.any(axis=1).sum()
    return wide > 0.5 * (right - left) - 1 and high > 0.4 * (bottom - top) - 1 and patch.any()


def _is_overprinted(box, boxes):
    shared = np.minimum(boxes[:, 2:], box[2:]) - np.maximum(boxes[:, :2], box[:2])
    area = (box[2] - box[0]) * (box[3] - box[1])
    return area > 30 and (shared.clip(0).prod(axis=1) > 0.6 * area).sum() > 1


def _paths(page, matrix, form=None):
    for each in page.get_objects(max_depth=1, form=form):
        if each.type == raw.FPDF_PAGEOBJ_PATH:
            yield each, each.get_matrix().multiply(matrix)
        elif each.type == raw.FPDF_PAGEOBJ_FORM:
            yield from _paths(page, each.get_matrix().multiply(matrix), each)


def _points(path, matrix):
    """The middle of each straight segment, and the end of each curve."""
    x, y, steps, curved = ctypes.c_float(), ctypes.c_float(), [], 0
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        steps.append((raw.FPDFPathSegment_GetType(segment), matrix.on_point(x.value, y.value)))
    if np.ptp([point for _, point in steps] or [(0, 0)], axis=0).max() < SMALLEST_MARK * SCALE:
        return
    for (_, start), (kind, end) in pairwise(steps):
        curved += kind == raw.FPDF_SEGMENT_BEZIERTO
        if kind == raw.FPDF_SEGMENT_LINETO:
            yield (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        elif kind == raw.FPDF_SEGMENT_BEZIERTO and curved % 3 == 0:
            yield end


def _marks(page, bare):
    inked = Counter()
    for path, matrix in _paths(page, _to_pixels(page)):
        for x, y in _points(path, matrix):
            row, column = round(y), round(x)
            near = bare[max(0, row - 4) : max(0, row + 5), max(0, column - 4) : max(0, column + 5)]
            if near.size and np.ptp(near) >= MARK_CONTRAST:
                inked[raw.FPDFPath_CountSegments(path)] += 1
    return inked
