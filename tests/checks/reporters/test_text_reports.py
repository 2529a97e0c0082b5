import json
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from gallery.harness import SOUND
from gridpress.checks.model.check import Finding
from gridpress.checks.printers import PRINTERS, load_printer
from gridpress.checks.reporters.catalogue import as_markdown, printer_table
from gridpress.checks.reporters.json import as_json
from gridpress.checks.reporters.junit import as_junit
from gridpress.checks.reporters.terminal import show_report
from gridpress.checks.reporters.wording import page_list

DOCS = Path(__file__).parents[3] / "docs"
ODD = Finding(3, "x", '"[bold]\x1b[2J<a>&" is odd.', "mend it.", check="text-clipped")


def test_json_has_the_published_form(report):
    data = json.loads(as_json(report))
    assert (data["format"], data["ok"], data["pages"]) == (1, False, 8)
    first = data["puzzles"][0]
    assert list(first) == ["kind", "page", "title", "grid", "words", "answer_page", "read_from"]
    assert first["read_from"] == "text"
    assert (first["page"], first["title"], len(first["words"]), first["answer_page"]) == (
        5, "Garden", 20, 8,
    )  # fmt: skip
    assert {"id": "text-invisible", "status": "failed"} in data["checks"]
    assert {"id": "gutter", "status": "skipped", "reason": "no printer was named"} in data["checks"]
    colour = next(finding for finding in data["findings"] if finding["check"] == "ink-colour")
    assert list(colour) == [
        "check",
        "severity",
        "page",
        "where",
        "subject",
        "measured",
        "box",
        "message",
        "hint",
        "marks",
    ]
    assert (colour["severity"], colour["page"], colour["box"]) == ("error", 2, [72, 72, 144, 108])
    assert [(one["page"], one["reason"]) for one in data["waived"]] == [
        (1, "The <b>logo</b> is red.")
    ]


def test_junit_has_a_case_for_each_check(report):
    suite = ElementTree.fromstring(as_junit(replace(report, findings=(*report.findings, ODD))))[0]
    failed = [case.get("name") for case in suite if case.find("failure") is not None]
    assert failed == ["text-clipped", "ink-colour", "text-invisible"]
    assert (suite.get("tests"), suite.get("failures")) == (str(len(report.checks)), "3")
    assert suite.get("skipped") == str(report.count("skipped"))
    assert "warning: page 6" in suite.findtext("*[@name='text-overflow']/system-out")


def test_junit_is_red_when_no_puzzle_was_verified():
    assert ElementTree.fromstring(as_junit(SOUND.report)).get("failures") == "0"
    assert (
        ElementTree.fromstring(as_junit(replace(SOUND.report, puzzles=()))).get("failures") == "1"
    )


def test_the_terminal_groups_findings_under_their_hint(report, capsys):
    show_report(report)
    out = capsys.readouterr().out
    assert (
        "error: text-invisible (2)\n"
        '  pages 5, 7: "Answer on page 8" cannot be seen against its background.\n'
        "  Hint: remove what hides it, or print it darker."
        " A rule in the book's own style.css may be the cause.\n"
    ) in out
    assert "waived: ink-colour: page 1: " in out and "Reason: The <b>logo</b> is red." in out
    assert "Read 3 of 3 puzzles, 60 words, 3 answers, 8 pages.\n" in out
    assert out.endswith("Failed: 3 errors, 1 warning, 1 waived.\n")
    assert "\x1b" not in out


def test_quiet_shows_errors_alone(report, capsys):
    show_report(SOUND.report, quiet=True)
    assert capsys.readouterr().out == ""
    show_report(report, quiet=True)
    out = capsys.readouterr().out
    assert "error: ink-colour" in out and "warning: " not in out and "Read " not in out


def test_text_from_the_pdf_cannot_steer_the_terminal(report, capsys):
    show_report(replace(report, findings=(ODD,)))
    assert '"[bold]\ufffd[2J<a>&" is odd.' in capsys.readouterr().out


def test_a_flood_is_counted_with_an_example_of_each_hint(report, capsys):
    flood = [replace(ODD, message=f"fault {number}.") for number in range(40)]
    flood[-1] = replace(flood[-1], hint="another remedy.")
    show_report(replace(report, findings=tuple(flood)))
    out = capsys.readouterr().out
    assert "(40)" in out and "fault 3." in out and "fault 4." not in out and "and 35 more" in out
    assert "fault 39." in out and "another remedy." in out
    show_report(replace(report, findings=tuple(flood[:10])))
    assert "fault 9." in capsys.readouterr().out


def test_page_lists():
    assert (page_list([3]), page_list([9, 3, 5, 6, 7, 3])) == ("page 3", "pages 3, 5-7, 9")


def test_the_list_of_checks_in_the_docs_is_current():
    written = (DOCS / "checks.md").read_text(encoding="utf-8")
    assert written == as_markdown(), "run: gridpress explain --markdown > docs/checks.md"


@pytest.mark.parametrize("name", PRINTERS)
def test_the_printers_figures_in_the_docs_are_current(name):
    written = (DOCS / "printers.md").read_text(encoding="utf-8")
    assert printer_table(load_printer(name)) in written, f"paste in: gridpress explain {name}"
