import json

import pikepdf
import pytest

from gallery.harness import SOUND
from gallery.specimen import Specimen
from gridpress.checks.check import all_checks


def test_a_sound_book_passes_and_each_report_is_written(gridpress, tmp_path):
    reports = [
        part for kind in ("json", "html", "junit") for part in (f"--{kind}", tmp_path / kind)
    ]
    run = gridpress("verify", SOUND.pdf, "--book", SOUND.folder, *reports)
    assert (run.status, run.err) == (0, "")
    assert run.out.startswith("Read 3 of 3 puzzles, 60 words, 3 answers, 8 pages.")
    assert json.loads((tmp_path / "json").read_text())["ok"]
    assert (tmp_path / "html").read_text().count("<img") == 8
    assert 'failures="0"' in (tmp_path / "junit").read_text()


def test_a_broken_rule_is_status_1_and_a_warning_is_not(gridpress, tmp_path):
    run = gridpress("verify", SOUND.pdf, "--printer", "KDP")
    assert run.status == 1 and "the page count is 8; KDP is said to ask for 24" in run.out
    warned = Specimen(SOUND, tmp_path).stamp(2, "{{ year }}", 99, 99).pdf
    run = gridpress("verify", warned)
    assert run.status == 0 and run.out.endswith("Passed: 1 warning.\n")
    assert gridpress("verify", warned, "--quiet").text == ""


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--printer", "kpd"], 'did you mean "kdp"'),
        (["--edition", "digitl"], 'did you mean "digital"'),
        (["--seed", "0"], "--seed: applies only to a book's sources"),
        (["--json", "report.pdf"], "written over a PDF"),
        (["--json", "same", "--html", "same"], "over another report"),
        (["--book", "no-such-book"], "no-such-book"),
    ],
)
def test_a_bad_call_is_status_2(gridpress, arguments, words):
    run = gridpress("verify", SOUND.pdf, *arguments)
    assert (run.status, run.out) == (2, "") and words in run.err


def test_a_file_that_cannot_be_read_is_status_2_and_writes_no_report(gridpress, tmp_path):
    pikepdf.open(SOUND.pdf).save(tmp_path / "locked.pdf", encryption=pikepdf.Encryption("a", "b"))
    (tmp_path / "cut.pdf").write_bytes(SOUND.pdf.read_bytes()[:20_000])
    for name, words in {
        "locked.pdf": "is encrypted",
        "cut.pdf": "is damaged",
        "none.pdf": "cannot be read",
        "": "cannot be read",
    }.items():
        run = gridpress("verify", tmp_path / name, "--json", tmp_path / "report.json")
        assert run.status == 2 and f"{tmp_path / name}: {words}" in run.err and "Hint: " in run.err
    assert not (tmp_path / "report.json").exists()


def test_explain(gridpress):
    listing = gridpress("explain").out
    assert all(f"  {check.id} " in listing for check in all_checks())
    assert "A thicker book opens less far" in gridpress("explain", "gutter").out
    assert "| Thinnest line | 0.75 pt | no |" in gridpress("explain", "kdp").out
    run = gridpress("explain", "word-mising")
    assert run.status == 2 and 'did you mean "word-missing"' in run.err
