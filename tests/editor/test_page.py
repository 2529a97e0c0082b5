"""The editor in a real browser. The tests share one book, and each leaves it sound."""

import io
import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from gridpress.engine.files import MAX_FILE_BYTES
from support.books import POOLS
from support.browsers import downloaded
from support.editors import files_of, running_editor
from support.wordfiles import save, save_workbook

expect.set_options(timeout=90_000)  # only so that a failure ends
JSON = {"Content_Type": "application/json"}
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true });
  document.querySelector(".drop").dispatchEvent(drop);
}"""
UNNAMED = """() => [...document.querySelectorAll("input, select, textarea, button")]
  .filter((one) => one.checkVisibility() && !one.ariaLabel && !one.labels.length)
  .filter((one) => !(one.matches("button") && /\\w/.test(one.innerText)))
  .map((one) => one.outerHTML)"""


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    home = tmp_path_factory.mktemp("books")
    save(home / "notes.txt", "The folder has other things in it.")
    with running_editor(home) as editor:
        yield editor


def new_tab(browser, editor):
    page, faults = browser.new_page(viewport={"width": 1280, "height": 800}), []
    page.set_default_timeout(90_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda one: one.url.startswith(editor.address) or faults.append(one.url))
    page.goto(editor.address)
    yield page
    page.close()
    assert not faults


@pytest.fixture(scope="module")
def book(browser, editor, tmp_path_factory):
    """Started from a dropped workbook, one of whose columns has to be corrected."""
    rows = [["Theme", "Word", "Confidence", "Extra"]]
    for theme in ("Garden", "Farm"):
        rows += [[theme, word, "", f"About the {theme}"] for word in POOLS[theme]]
    rows.append(["Farm", "haywain", "flag", ""])
    file = save_workbook(tmp_path_factory.mktemp("files") / "Country Life.xlsx", {"Sheet1": rows})
    for page in new_tab(browser, editor):
        page.wait_for_selector(".drop")
        page.evaluate(DROP, [file.name, list(file.read_bytes())])
        expect(page.get_by_role("heading", name=re.compile("2 lists and"))).to_be_visible()
        page.get_by_label("Column D: Extra").select_option("trivia")
        assert page.evaluate(UNNAMED) == []
        page.get_by_role("button", name="Make the book").click()
        passed(page)
    return editor.home / "country-life"


@pytest.fixture
def page(browser, editor, book):
    for page in new_tab(browser, editor):
        passed(page)
        yield page


def passed(page):
    expect(page.locator("#verdict")).to_contain_text("Passed")


def go(page, step):
    page.get_by_role("navigation").get_by_role("link", name=step).click()
    expect(page.locator("body")).to_have_attribute("data-step", step.lower())


def toml(book):
    return (book / "book.toml").read_text()


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    return downloaded(started.value)


def test_a_workbook_becomes_the_files_that_the_command_line_makes(
    page, editor, book, gridpress, tmp_path
):
    assert 'trivia = "About the Farm"' in toml(book)
    page.get_by_role("button", name="Farm Word search").click()
    page.get_by_label("Approve haywain").click()
    expect(page.get_by_label("Approve haywain")).to_have_count(0)
    go(page, "Design")
    page.get_by_label("Text on the back").click()
    expect(page.locator("#cover img")).to_be_visible()
    go(page, "Finish")
    page.get_by_role("button", name="Build the book").click()
    expect(page.locator("#book-verdict")).to_contain_text("Passed")
    files = [download(page, f"Download the {name}") for name in ("interior", "cover")]
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open the proof").click()
    expect(opened.value.locator("#page-1 img")).to_be_visible()
    assert [gridpress(one, book, "-o", tmp_path).status for one in ("build", "cover")] == [0, 0]
    assert files == [(tmp_path / name).read_bytes() for name in ("interior.pdf", "cover.pdf")]

    save(book / "book.toml", toml(book) + "# by another program\n")
    expect(page.locator("#book-verdict")).to_contain_text("has changed")
    expect(page.get_by_role("link", name="Download")).to_have_count(0)
    assert editor.ask("/files/book/interior.pdf")[0] == 400


def test_a_frozen_book_gives_worksheets_and_pictures(page, book):
    go(page, "Finish")
    page.get_by_role("button", name="Freeze", exact=True).click()
    # What is begun before the lock is written is rightly called out of date.
    expect(page.locator("#freeze")).to_have_text("Unfreeze")
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    passed(page)
    page.get_by_role("button", name="Make the worksheets").click()
    page.get_by_label("Format").select_option("pdf")
    page.get_by_role("button", name="Make the pictures").click()
    expect(page.locator("#worksheets-verdict")).to_contain_text("Passed")
    assert download(page, "Download the worksheets").startswith(b"%PDF")
    names = ZipFile(io.BytesIO(download(page, "Download the pictures"))).namelist()
    assert len(names) == 4 and "answer-002-farm.pdf" in names
    page.get_by_role("button", name="Unfreeze").click()
    expect(page.locator("#freeze")).to_have_text("Freeze")
    assert not (book / "book.lock").exists()


def test_puzzles_are_moved_by_keyboard_and_the_move_is_undone(page, book):
    before, names = files_of(book), page.locator(".puzzle .opener b")
    page.get_by_label("Move Garden down").press("Enter")
    expect(names).to_have_text(["Farm", "Garden"])
    expect(page.get_by_label("Move Garden down")).to_be_focused()
    page.keyboard.press("Control+z")
    expect(names).to_have_text(["Garden", "Farm"])
    assert files_of(book) == before


def test_a_refusal_is_at_its_control(page):
    go(page, "Design")
    page.get_by_label("ISBN").fill("123")
    page.keyboard.press("Enter")
    expect(page.get_by_label("ISBN")).to_have_accessible_description(re.compile("123"))
    expect(page.get_by_label("ISBN")).to_have_attribute("aria-invalid", "true")
    page.get_by_role("button", name="Undo").click()
    passed(page)
    expect(page.get_by_label("ISBN")).to_have_value("")


def test_a_refusals_remedy_is_a_button(page, book):
    before = files_of(book)
    go(page, "Design")
    page.get_by_label("Words in a puzzle").fill("40")
    page.keyboard.press("Enter")
    page.locator(".field", has_text="Words in a puzzle").locator(".remedy").first.click()
    passed(page)
    for _ in range(2):
        page.get_by_role("button", name="Undo").click()
        expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    assert files_of(book) == before


def test_what_is_typed_does_not_overwrite_a_change_made_meanwhile(page, book):
    go(page, "Design")
    page.get_by_label("Title", exact=True).fill("Mine")
    theirs = toml(book).replace("Country Life", "<img src=x> Life")
    store = page.evaluate_handle("async () => (await import('/store.js')).store")
    save(book / "book.toml", theirs)
    page.wait_for_function("store => store.live.title.includes('<img')", arg=store)
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("another program")
    expect(page.locator("#book-title")).to_have_text("<img src=x> Life")
    expect(page.get_by_label("Title", exact=True)).to_have_value("<img src=x> Life")
    assert toml(book) == theirs


@pytest.mark.parametrize("width", [1280, 768, 390])
def test_every_control_has_a_name_and_nothing_is_wider_than_the_window(page, width):
    page.set_viewport_size({"width": width, "height": 900})
    page.get_by_role("button", name="Farm Word search").click()
    page.get_by_role("button", name="Add a section").click()
    expect(page.get_by_label("Word 1", exact=True)).to_be_visible()
    for step in ("Arrange", "Design", "Finish", "Start"):
        go(page, step)
        assert page.evaluate(UNNAMED) == []
        for part in ("html", "#panel"):
            assert page.locator(part).evaluate("one => one.scrollWidth <= one.clientWidth")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "books.example"},
        {"Origin": "http://books.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_other_sites_and_names_are_refused(editor, book, headers):
    before, view = files_of(book), json.loads(editor.ask("/api/editor")[1])
    asked = json.dumps({"revision": view["book"]["revision"], "action": "freeze"})
    assert editor.ask("/api/change", asked, **JSON, **headers)[0] == 403
    assert editor.ask("/api/editor", **headers)[0] == 403
    assert files_of(book) == before


def test_a_plain_form_a_large_upload_and_a_path_are_refused(editor, book):
    for path in ("/api/change", "/api/uploads"):
        assert editor.ask(path, "{}", Content_Type="text/plain")[0] == 415
    large = bytes(MAX_FILE_BYTES + 1)
    status, said = editor.ask("/api/uploads", large, Content_Type="application/octet-stream")
    assert status == 413 and b"50 MB" in said
    assert (
        editor.ask("/api/open", json.dumps({"name": f"../{editor.home.name}/{book.name}"}), **JSON)[
            0
        ]
        == 404
    )
    assert (
        editor.ask("/api/read", json.dumps({"upload": str(editor.home / "notes.txt")}), **JSON)[0]
        == 400
    )
    for path in ("/book.toml", "/files/book/..%2Fbook.toml", "/files/book/book.toml", "/../app.py"):
        assert editor.ask(path)[0] in (400, 404)


def test_other_books_start_from_a_list_or_from_nothing_and_the_first_opens_again(page, editor):
    go(page, "Start")
    page.get_by_label("Paste a list").fill("otter\nbadger\nweasel\nstoat\nferret")
    page.get_by_role("button", name="Use these words").click()
    page.get_by_label("Printed by").select_option("")
    page.get_by_role("button", name="Make the book").click()
    expect(page.locator("#book-title")).to_have_text("My words")
    page.locator("#errors .remedy").first.click()  # five words are too few for the usual twenty
    passed(page)
    go(page, "Start")
    page.get_by_role("button", name="Maze").click()
    page.get_by_label("How many puzzles").fill("2")
    page.get_by_role("button", name="Make the book").click()
    expect(page.locator(".puzzle")).to_contain_text("× 2")
    go(page, "Start")
    page.get_by_role("button", name="country-life").click()
    expect(page.locator(".puzzle")).to_have_count(2)


def test_a_word_file_is_no_book(gridpress, tmp_path):
    assert (
        "drop the file" in gridpress("edit", save(tmp_path / "words.txt", "cat"), "--no-open").err
    )
