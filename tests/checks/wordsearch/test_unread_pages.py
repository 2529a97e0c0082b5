"""A page that seems to hold a puzzle and was not read is named, even beside a sound one."""

import math
from random import Random

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from gridpress.checks.reporters.wording import verdict
from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from support.foreign import make_puzzle

SOUND = make_puzzle(["HAMSTER", "PARROT", "GOLDFISH", "RABBIT", "TERRIER"], (10, 10), seed=1)
OTHER = make_puzzle(["TIGER", "ZEBRA", "OTTER", "LLAMA", "GECKO", "BISON"], (10, 10))


def cells(puzzle):
    for row, letters in enumerate(puzzle.rows):
        for column, letter in enumerate(letters):
            yield 200 + 22 * column, 700 - 22 * row, letter


def grid(canvas, puzzle=OTHER):
    for cell in cells(puzzle):
        canvas.drawCentredString(*cell)


def words(canvas, texts=OTHER.entries):
    for row, text in enumerate(texts):
        canvas.drawString(80, 440 - 18 * row, text)


def picture(canvas):
    canvas.drawInlineImage(Image.new("L", (8, 8), 128), 140, 460, 320, 320)


def outlines(canvas):
    for x, y, _ in cells(OTHER):
        canvas.circle(x, y, 5, stroke=0, fill=1)


def ragged(canvas):
    random = Random(0)
    for x, y, letter in cells(OTHER):
        canvas.drawString(x + random.uniform(-8, 8), y + random.uniform(-8, 8), letter)


def tilted(degrees):
    def draw(canvas):
        canvas.saveState()
        canvas.translate(600 * math.sin(math.radians(degrees)), 0)
        canvas.rotate(degrees)
        grid(canvas)
        canvas.restoreState()

    return draw


@pytest.fixture(scope="module")
def job():
    return make_job(None)


@pytest.fixture
def verify(tmp_path, job):
    def after_a_sound_page(*drawings):
        canvas = Canvas(str(tmp_path / "a.pdf"), (612, 792))
        grid(canvas, SOUND)
        words(canvas, SOUND.entries)
        canvas.showPage()
        for draw in drawings:
            draw(canvas)
        canvas.save()
        return verify_pdf(tmp_path / "a.pdf", job)

    return after_a_sound_page


@pytest.mark.parametrize(
    ("drawings", "reason"),
    [
        ([grid], "no list"),
        ([words], "no grid"),
        ([picture, words], "a list of words and a picture"),
        ([picture], "it is a picture"),
        ([outlines, words], "a list of words and outlines"),
        ([outlines], "drawn as outlines"),
        ([ragged, words], "lone letters"),
        ([tilted(3), words], "lone letters"),
        ([tilted(20)], "lone letters"),
    ],
)
def test_the_page_is_unread_and_the_verdict_says_so(verify, drawings, reason):
    report = verify(*drawings)
    assert list(report.unread) == [2] and reason in report.unread[2]
    assert verdict(report).startswith("Only partly checked") and "1 page not read" in verdict(
        report
    )


@pytest.mark.parametrize(
    "texts",
    [
        ["Contents", "Pets", "Zoo", "Farm", "Ocean", "Birds"],
        ["Perfect for:", "Long journeys", "Rainy days", "Waiting rooms", "Quiet evenings"],
    ],
)
def test_a_page_of_other_short_lines_is_no_puzzle(verify, texts):
    report = verify(lambda canvas: words(canvas, texts))
    assert report.ok and not report.unread and verdict(report).startswith("Passed")


def test_a_slanted_watermark_is_no_grid(verify):
    def watermark(canvas):
        canvas.rotate(10)
        for row in range(12):
            canvas.drawString(420, 300 - 20 * row, "SAMPLE COPY")

    assert not verify(grid, words, watermark).unread
