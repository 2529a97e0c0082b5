"""What is found in the sources is counted, shown and waived like any other finding."""

import ast
import json
from pathlib import Path

import pytest

import gridpress as api
from gridpress.checks.runner.registry import all_checks, known_checks, source_checks
from gridpress.engine.problems import Problem, grouped
from support.books import POOLS, write_book

ROOT = Path(__file__).parents[2]
FORGOTTEN = {"pools/part-one/forgotten.txt": "lark\nwren\n"}
WAIVER = '[[waiver]]\ncheck = "list-left-out"\nsubject = "forgotten.txt"\nreason = "For later."'


def lossy(folder, **keys):
    """A book that drops one entry as unusable and one as a repeat."""
    pools = {"Garden": [*POOLS["Garden"], "pier 39", POOLS["Garden"][0]]}
    return write_book(folder, 1, contract='unusable = "skip"', pools=pools, **keys)


def test_dropped_words_are_in_every_report_once(gridpress, tmp_path):
    book, out = lossy(tmp_path / "book"), tmp_path / "out"
    run = gridpress("build", book, "-o", out)
    assert run.status == 0 and "Passed: 2 warnings." in run.out
    assert run.text.count('"pier 39"') == 1
    findings = json.loads((out / "report.json").read_bytes())["findings"]
    assert [(one["check"], Path(one["where"]).name) for one in findings] == [
        ("entry-repeated", "garden.csv:27"),
        ("entry-skipped", "garden.csv:26"),
    ]
    assert "Passed: 2 warnings." in (out / "proof.html").read_text()
    reports = "--json", tmp_path / "r.json", "--junit", tmp_path / "r.xml"
    gridpress("verify", out / "interior.pdf", "--book", book, *reports)
    assert json.loads((tmp_path / "r.json").read_bytes())["findings"] == findings
    assert 'name="entry-skipped"' in (tmp_path / "r.xml").read_text()
    for command in ("lint", "freeze"):
        run = gridpress(command, book)
        assert "warning: entry-skipped (1)" in run.out and "Passed: 2 warnings." in run.out
        assert run.status == 0 and "sound" not in run.out


def test_a_forgotten_list_fails_even_an_unverified_book_until_it_is_waived(tmp_path):
    book = write_book(tmp_path / "book", 1, files=FORGOTTEN)
    built = api.build(book, tmp_path / "out", verify=False)
    assert (built.ok, built.pdf.name) == (False, "interior.rejected.pdf")
    built = api.build(write_book(book, 1, end=WAIVER), tmp_path / "out")
    assert (built.ok, built.warnings, built.report.findings) == (True, (), ())
    assert [one.finding.check for one in built.report.waived] == ["list-left-out"]


def test_lint_holds_a_waiver_to_the_checks_that_it_runs(gridpress, tmp_path):
    assert gridpress("lint", write_book(tmp_path / "a", 1, files=FORGOTTEN)).status == 1
    run = gridpress("lint", write_book(tmp_path / "a", 1, end=WAIVER))
    assert run.status == 0 and "Passed: 1 waived." in run.out
    run = gridpress("lint", write_book(tmp_path / "b", 1, end=WAIVER))
    assert run.status == 1 and "covers no finding" in run.out
    of_a_page = '[[waiver]]\ncheck = "ink-colour"\nreason = "A logo."'
    assert gridpress("lint", write_book(tmp_path / "b", 1, end=of_a_page)).status == 0


def test_a_refusal_counts_like_problems_and_lint_can_list_them_all(gridpress, tmp_path):
    pools = {"Garden": [*POOLS["Garden"], *(f"pier {number}" for number in range(200))]}
    book = write_book(tmp_path, 1, pools=pools)
    run = gridpress("lint", book)
    assert run.status == 1 and run.err.count("pier") == 5 and "and 195 more" in run.err
    run = gridpress("lint", book, "--all")
    assert run.status == 1 and run.err.count("pier") == 200


def test_a_flood_of_unlike_problems_is_cut_short_too():
    problems = [Problem("", f"fault {number}.", f"remedy {number}.") for number in range(100)]
    assert grouped(problems[:30]) == problems[:30]
    *examples, count = grouped(problems)
    assert examples == problems[:10] and count.message == "and 90 more problems."


def syntax_nodes():
    for folder in ("engine", "render", "gridpress"):
        for path in (ROOT / folder).rglob("*.py"):
            yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def test_the_register_has_the_ids_that_the_code_gives_and_no_others():
    """conftest.py holds each warning that any test brings about to the register as well."""
    nodes = list(syntax_nodes())
    given = {
        node.value.value
        for node in nodes
        if isinstance(node, ast.keyword)
        and node.arg == "check"
        and isinstance(node.value, ast.Constant)
        and isinstance(node.value.value, str)
    }
    assert given - known_checks().keys() == set()
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    registered = [check.id for check in source_checks()]
    assert [name for name in registered if name not in texts] == []
    assert len(known_checks()) == len(registered) + len(all_checks()), "an id is declared twice"


@pytest.mark.parametrize("name", ["entry-skipped", "cover-art-cropped"])
def test_explain_knows_what_is_found_before_printing(gridpress, name):
    assert known_checks()[name].summary in " ".join(gridpress("explain", name).out.split())
