"""Accents that fold away, and the words that they change or lose."""

import pytest

from gridpress.delivery.worksheet import load_worksheet
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import draft_book
from support.books import prepared
from support.scrambles import write_scramble


def said(folder, words, language="en", contract='words = "all"'):
    book = write_scramble(folder, words.split(), top=f'language = "{language}"', contract=contract)
    found = prepared(book).draft.faults.warnings
    return [problem for problem in found if problem.check != "dictionary-missing"]


@pytest.mark.parametrize(
    ("words", "language", "says", "hint"),
    [
        ("blåbær brød båt banan", "en", "Norwegian and Danish Å, Æ, Ø: BLÅBÆR becomes", "retype"),
        ("båt banan", "en", "BÅT becomes BAT", "retype"),
        ("araña semana", "en", "Spanish Ñ: ARAÑA becomes ARANA", "--language es"),
        ("mädchen katze", "en", "German Ä", "--language de"),
        ("żółw lapin", "fr", "Polish Ł, Ż", "--language pl"),
    ],
)
def test_a_lost_letter_is_named_with_its_language(tmp_path, words, language, says, hint):
    (problem,) = said(tmp_path, words, language)
    assert (problem.check, problem.severity) == ("letter-folded", "warning")
    assert says in problem.message and hint in problem.hint


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("café piñata jalapeño naïve façade", "en"),
        ("año ratón pingüino avión", "es"),
        ("cœur garçon râpe", "fr"),
    ],
)
def test_a_languages_own_accents_and_borrowed_words_pass(tmp_path, words, language):
    assert said(tmp_path, words, language) == []


@pytest.mark.parametrize(
    ("word", "language", "says"),
    [
        ("año", "en", "ANO, which is a blocked word in Spanish. Spanish grids keep the Ñ."),
        ("años", "fr", "ANOS, which is a blocked word in Spanish"),
        ("râpé", "en", "RAPE, which is a blocked word in English"),
    ],
)
def test_a_fold_that_makes_a_blocked_word_is_an_error(tmp_path, word, language, says):
    (problem,) = said(tmp_path, f"{word} semana", language)
    assert (problem.check, problem.severity) == ("fold-blocked", "error")
    assert says in problem.message


def test_an_allowed_word_may_be_folded_into(tmp_path):
    found = said(tmp_path, "râpé semana", contract='words = "all"\nallowed = ["rape"]')
    assert found == []


def test_words_that_a_worksheet_loses_as_repeats_are_errors(tmp_path):
    path = tmp_path / "mots.txt"
    path.write_text("pêche\npéché\ncôte\ncôté\ntâche\ntache\nélève\nÉlève\n", encoding="utf-8")
    found = draft_book(load_worksheet(path, Options(language="fr"))).faults.warnings
    assert {p.subject: p.severity for p in found if p.check == "entry-repeated"} == {
        "PÉCHÉ": "error",
        "CÔTÉ": "error",
        "TACHE": "error",
        "ÉLÈVE": "warning",
    }


@pytest.mark.parametrize(
    ("words", "contract", "severity"),
    [
        ("were we're", 'words = "all"', "error"),
        ("ice-cream icecream", 'words = "all"', "warning"),
        ("were we're", "words = 1", "warning"),
    ],
)
def test_only_another_word_that_is_due_is_an_error(tmp_path, words, contract, severity):
    assert [problem.severity for problem in said(tmp_path, words, "en", contract)] == [severity]
