import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from gallery.harness import SOUND
from gridpress.checks.reading.pdf.images import thumbnail
from gridpress.checks.reporters.proof import as_proof

TITLE = "<script>alert(1)</script> & Söhne"


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(viewport={"width": 1400, "height": 900}, offline=True)


@pytest.fixture
def show(tab, tmp_path):
    """Open a report's proof. Anything that it fetches or that goes wrong in it fails the test."""
    trouble = []
    listeners = {
        "pageerror": lambda error: trouble.append(error),
        "console": lambda message: trouble.append(message.text),
        "request": lambda r: r.url.endswith("proof.html") or trouble.append(r.url[:99]),
    }

    def show(report):
        (tmp_path / "proof.html").write_text(as_proof(report, TITLE), encoding="utf-8")
        tab.goto((tmp_path / "proof.html").as_uri())
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield show
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert trouble == []


def test_it_gives_the_verdict_and_the_counts_as_text(show, report):
    page = show(report)
    assert page.inner_text("h1") == TITLE
    assert page.inner_text("#verdict") == "Failed: 3 errors, 1 warning, 1 waived."
    assert page.inner_text("#counts").split() == [
        "3",
        "of",
        "3",
        "puzzles",
        "60",
        "words",
        "3",
        "answers",
        "8",
        "pages",
    ]
    assert "The <b>logo</b> is red." in page.inner_text("#findings")


def test_pages_lie_in_facing_spreads_with_odd_ones_on_the_right(show, report):
    page = show(report)
    spreads = page.evaluate(
        "[...document.querySelectorAll('.spread')]."
        "map(s => [...s.children].map(f => +f.dataset.page))"
    )
    assert spreads == [[1], [2, 3], [4, 5], [6, 7], [8]]
    left, right = (page.locator(f"#page-{number} img").bounding_box() for number in (2, 3))
    assert (left["x"] + left["width"], left["y"]) == approx((right["x"], right["y"]), abs=1)
    assert page.evaluate("document.querySelector('#page-1 img').naturalWidth") == 850


def test_a_finding_opens_its_page_with_a_box_on_the_place(show, report):
    page = show(report)
    page.click("#findings .error[data-check=ink-colour]")
    assert page.inner_text("#viewer-title") == "Page 2"
    sheet, mark = (page.locator(f"#large {part}").bounding_box() for part in ("img", ".chosen"))
    scale = 612 / sheet["width"]
    place = [(mark[axis] - sheet[axis]) * scale for axis in "xy"] + [mark["width"] * scale]
    assert place == approx([72 - 2.5, 72 - 2.5, 72 + 5], abs=1)


def test_a_page_enlarges_and_the_keys_turn_and_close_it(show, report):
    page = show(report)
    small = page.locator("#page-4 img").bounding_box()
    page.click("#page-4 .sheet")
    assert page.locator("#large img").bounding_box()["width"] > 2 * small["width"]
    page.keyboard.press("ArrowRight")
    assert page.inner_text("#viewer-title") == "Page 5: Garden"
    assert "cannot be seen" in page.inner_text("#viewer-notes")
    page.keyboard.press("Escape")
    assert not page.is_visible("#viewer")


def test_a_filter_shows_one_checks_findings_and_pages(show, report):
    page = show(report)
    page.click("#filters [data-check=text-invisible]")
    assert page.locator("#findings .note:visible").count() == 2
    assert page.locator("main .mark:visible").count() == 2
    assert page.locator(".spread:visible").count() == 2
    page.click("#page-5 .sheet")
    page.click("#next")
    assert page.inner_text("#viewer-title") == "Page 7: Kitchen"
    page.click("#close")
    page.click("#filters [data-check='']")
    assert page.locator(".spread:visible").count() == 5


def test_a_sound_book_lists_its_checks(show, report):
    page = show(replace(SOUND.report, thumbnails=report.thumbnails))
    assert page.inner_text("#verdict") == "Passed: no findings."
    assert page.locator("#checks p:visible").count() == len(report.checks)


@pytest.mark.parametrize("width", [6, 7])
def test_a_grey_thumbnail_is_the_page_in_sixteen_greys(width):
    pixels = (np.arange(3 * width).reshape(3, width) * 12).astype(np.uint8)
    shown = Image.open(io.BytesIO(thumbnail(Image.fromarray(pixels), 1)))
    assert np.array_equal(np.asarray(shown.convert("L")), pixels // 16 * 17)
