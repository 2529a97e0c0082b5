import pytest

from gridpress.engine.language import LANGUAGES, load_language
from gridpress.render.text.fixed_texts import fixed_texts
from support.books import prepared, write_book


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_has_a_childs_instructions(code):
    general, child = (fixed_texts(load_language(code), flag) for flag in (False, True))
    parts = "rules", "easy", "medium", "hard", "message"
    keys = ["find_answers", "crossword_rules", *(f"wordsearch_{part}" for part in parts)]
    assert general.keys() == child.keys()
    assert [key for key in keys if general[key] == child[key]] == []


def test_a_book_for_children_has_them(tmp_path):
    design = prepared(write_book(tmp_path, 1, 'audience = "children"')).draft.design
    assert design.text("wordsearch_rules").startswith("Pick a word")
