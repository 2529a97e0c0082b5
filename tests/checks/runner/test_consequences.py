"""A finding that only follows from another is not reported."""

from dataclasses import replace

import gridpress
from gridpress.checks.model.boxes import Box
from gridpress.checks.model.check import Finding
from gridpress.checks.model.report import ReadPuzzle
from gridpress.checks.runner.consequences import CAUSES, consequences
from gridpress.checks.runner.registry import known_checks
from support.books import write_book

LEFT, RIGHT = Box(0, 0, 100, 100), Box(200, 0, 300, 100)
PUZZLES = [
    ReadPuzzle("wordsearch", 5, "A", (), ("TITLE",), 9, answer_box=LEFT),
    ReadPuzzle("wordsearch", 6, "B", (), ("RAKE",), 9, answer_box=RIGHT),
]


def test_a_hidden_list_is_one_finding(tmp_path):
    pools = {"Garden": ["grass", "peacock", "cucumber", "canal", "title", "spice"]}
    keys = {"contract": 'words = "all"', "css": ".words { display: none }", "pools": pools}
    report = gridpress.build(write_book(tmp_path / "book", 1, **keys), tmp_path / "out").report
    assert [one.check for one in report.findings] == ["word-missing"]
    assert {one.id: one.status for one in report.checks}["blocked-word"] == "skipped"


def test_a_cause_explains_only_its_own_puzzle():
    cause = Finding(5, "A", "", "", check="word-left-out")
    own, other = (Finding(9, "GRASS", "", "", box, check="answer-key") for box in (LEFT, RIGHT))
    inside, apart = (Finding(5, word, "", "", check="blocked-word") for word in ("ASS", "TURD"))
    found = dict(consequences([cause, own, other, inside, apart], PUZZLES))
    assert found == {own: cause, inside: own}
    assert not dict(consequences([replace(cause, severity="warning"), own], PUZZLES))


def test_causes_name_real_checks_and_none_follows_from_itself():
    follows = {}
    for cause in CAUSES:
        assert {cause.check, *cause.effects} <= known_checks().keys()
        follows.setdefault(cause.check, set()).update(cause.effects)
    while follows:  # in a circle, every error could be left out
        roots = follows.keys() - set().union(*follows.values())
        assert roots
        follows = {check: effects for check, effects in follows.items() if check not in roots}
