"""A file that can be read in several ways is settled on the start page."""

from playwright.sync_api import expect

from gridpress.web.editor.starting import how_read
from support.editor_page import go, press
from support.wordfiles import save

SPACED = "planet A world\ncomet Icy visitor\ngalaxy Many stars\n\nLet me know if you need more!"


def test_a_question_has_a_button_for_each_reading(new_tab, open_book):
    open_book(["Garden"])
    page = new_tab("finish")
    go(page, "Start")
    page.get_by_label("Paste a list").fill(SPACED)
    press(page, "Use these words")
    expect(page.get_by_role("button", name="One list")).to_contain_text('"planet A world"')
    page.get_by_role("button", name="A word, then its clue").click()
    expect(page.get_by_role("heading", name="1 list and 3 words, as one list")).to_be_visible()
    expect(page.get_by_role("cell", name="planet, comet, galaxy")).to_be_visible()
    expect(page.locator(".message.warning")).to_contain_text("was read as a remark")


def test_a_question_about_columns_is_answered_with_their_roles(tmp_path):
    path = save(tmp_path / "a.csv", "topic,english,french\npets,dog,chien\npets,cat,chat\n")
    english, french = how_read(path, {})["answers"]
    assert (english["roles"], french["roles"]) == ({"2": "word"}, {"3": "word"})
    assert how_read(path, {"columns": "3=word"})["lists"][0]["sample"] == ["chien", "chat"]
