"""`lint` says of the sources what the checks of wording say of the pages."""

import json
import re
import subprocess
import sys
from pathlib import Path

from gridpress.delivery.freeze import freeze_book
from gridpress.pipeline.options import Options
from gridpress.pipeline.sources import load_source
from support.books import POOLS, write_book
from support.crosswords import XD

CASES = Path(__file__).parent / "wording_cases"
PUZZLES = """puzzles = [
  { kind = "crisscross", title = "Whale" },
  { kind = "scramble", title = "Whale", clues = false },
  { kind = "wordsearch", title = "Whale", list_style = "clues", trivia = "TBD" },
  { kind = "crossword", file = "a.xd" },
]"""
POOL = """word,clue
whale,A mammal
otter,A mammal
shark,Sharks bite (6 letters)
seal (n.),It barks
"""


def slips(folder, pool=POOL, end=""):
    files = {"pools/part-one/whale.csv": pool, "a.xd": XD.replace("Route", "The way of 9-Down")}
    top = 'subtitle = "Hard puzzles"'
    return write_book(folder, 0, top, 'words = "all"', section=PUZZLES, files=files, end=end)


def told(run):
    return set(re.findall(r"(?m)^(error|warning): ([a-z-]+) \(", run.out))


def test_lint_foretells_each_finding_with_its_line(gridpress, tmp_path):
    book = slips(tmp_path / "book")
    run = gridpress("lint", book)
    assert run.status == 1
    assert "whale.csv:3: OTTER and WHALE have the same length and the same clue" in run.out
    assert 'a.xd:15: the clue "The way of 9-Down" points to 9-Down' in run.out
    assert gridpress("build", book, "-o", tmp_path / "out").status == 1
    findings = json.loads((tmp_path / "out/report.json").read_bytes())["findings"]
    assert told(run) == {(finding["severity"], finding["check"]) for finding in findings}
    assert all(finding["message"] in run.out for finding in findings)
    assert len(told(run)) == 11


def test_lint_names_a_copied_list(gridpress, tmp_path):
    pools = {"Seaside": POOLS["Garden"]}
    run = gridpress("lint", write_book(tmp_path, 2, contract='words = "all"', pools=pools))
    assert re.search(r'book.toml:\d+: "Seaside" has just the words of "Garden"', run.out)


def test_the_rules_do_not_make_lint_load_numpy():
    modules = "gridpress.delivery.doubts, gridpress.expect.kinds.wordsearch"
    code = f"import sys, {modules}; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "numpy" not in run.stdout.split()


def test_a_waiver_holds_for_lint_too(gridpress, tmp_path):
    waiver = '[[waiver]]\ncheck = "clue-untrue"\nsubject = "shark"\nreason = "A trick."'
    run = gridpress("lint", slips(tmp_path, end=waiver))
    assert ("error", "clue-untrue") not in told(run) and ("warning", "clue-untrue") in told(run)


def test_a_spreadsheets_error_is_an_error_frozen_or_not(gridpress, tmp_path):
    book = slips(tmp_path / "book", POOL.replace("It barks", "#REF!"))
    assert ("error", "text-leftover") in told(gridpress("lint", book))
    freeze_book(load_source(book, Options()))
    assert ("error", "text-leftover") in told(gridpress("lint", book))


def test_notes_and_wrong_clues_are_errors_that_a_waiver_accepts(gridpress, tmp_path):
    pool = {"pools/part-one/verbs.csv": (CASES / "verbs.csv").read_text("utf-8")}
    section = 'puzzles = [{ kind = "crisscross", title = "Verbs" }]'
    checks = {"entry-annotated", "clue-untrue", "clue-shared", "crisscross-clues"}
    book = write_book(tmp_path / "book", 0, "", 'words = "all"', section=section, files=pool)
    assert told(gridpress("lint", book)) == {("error", check) for check in checks}
    with (book / "book.toml").open("a", encoding="utf-8") as toml:
        toml.writelines(f'[[waiver]]\ncheck = "{check}"\nreason = "Meant."\n' for check in checks)
    assert gridpress("build", book, "-o", tmp_path / "out").status == 0


def test_each_printed_answer_is_an_error_on_its_page(gridpress, tmp_path):
    assert gridpress("build", CASES / "giveaways", "-o", tmp_path).status == 1
    findings = json.loads((tmp_path / "report.json").read_bytes())["findings"]
    assert all(one["page"] for one in findings)
    assert sorted((one["severity"], one["check"], one["subject"]) for one in findings) == [
        ("error", "clue-spoiler", "GOAT"),
        ("error", "clue-spoiler", "WHALE"),
        ("error", "heading-spoiler", "GOAT"),
        ("error", "heading-spoiler", "HAMSTER"),
        ("error", "heading-spoiler", "WHALE"),
        ("warning", "title-repeated", "Pets"),
        *[("warning", "word-plural", "CATS")] * 2,
    ]


def test_a_worksheet_is_told_once_for_all_its_versions(gridpress, tmp_path):
    (words := tmp_path / "words.txt").write_text("run (v.)\nschool\nfriend\n", encoding="utf-8")
    gridpress("worksheet", words, "--versions", 3, "-o", tmp_path / "out")
    findings = json.loads((tmp_path / "out/report.json").read_bytes())["findings"]
    assert [(one["check"], one["page"]) for one in findings] == [("entry-annotated", 1)]


def test_a_files_name_is_no_title_if_it_is_an_answer(gridpress, tmp_path):
    (words := tmp_path / "weather.txt").write_text("weather\ncloud\nthunder\n", encoding="utf-8")
    run = gridpress("lint", words, "--kind", "scramble")
    assert run.status == 0 and 'titled "Word scramble"' in run.text
    assert "titled" not in gridpress("lint", words, "--kind", "scramble", "--word-bank").text
    chosen = gridpress("lint", words, "--kind", "scramble", "--title", "Weather")
    assert told(chosen) == {("error", "heading-spoiler")}
