import pytest

from gridpress.delivery.freeze import freeze_book
from gridpress.engine.language import LANGUAGES, load_language
from gridpress.engine.plan.rules import RULES
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from gridpress.render.text.fixed_texts import fixed_texts
from support.books import prepared, write_book


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_has_a_childs_instructions(code):
    general, child = (fixed_texts(load_language(code), flag) for flag in (False, True))
    parts = "rules", "easy", "medium", "hard", "message"
    keys = ["find_answers", "crossword_rules", *(f"wordsearch_{part}" for part in parts)]
    assert general.keys() == child.keys()
    assert [key for key in keys if general[key] == child[key]] == []


def test_a_frozen_book_keeps_the_instructions_that_it_was_frozen_with(tmp_path):
    def is_for_a_child():
        return prepared(tmp_path).draft.design.text("wordsearch_rules").startswith("Pick a word")

    freeze_book(load_source(write_book(tmp_path, 1, 'audience = "children"'), Options()))
    assert is_for_a_child()
    lock = tmp_path / "book.lock"
    lock.write_text(lock.read_text("utf-8").replace(f"rules = {RULES}\n", ""), "utf-8")
    freeze_book(load_source(tmp_path, Options()), reroll=["Garden"])
    assert not is_for_a_child()
