import json

import pikepdf
import pytest

from gallery.harness import SOUND
from gallery.specimen import Specimen
from gridpress.checks.runner.registry import all_checks
from support.drawn import drawn_pdf, picture, text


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


@pytest.mark.parametrize("fault", ["pictures only", "page 2 cannot be read"])
def test_a_file_that_opens_and_is_refused_has_its_reports(gridpress, tmp_path, fault):
    def edit(pdf, page):
        page.Resources.XObject = {"/P": picture(pdf)}
        if len(pdf.pages) == 2 and fault != "pictures only":
            page.MediaBox = [0, 0, 0, 0]

    pdf = drawn_pdf(tmp_path / "a.pdf", text("Title"), "500 0 0 700 50 50 cm /P Do", edit=edit)
    files = {kind: tmp_path / kind for kind in ("json", "html", "junit")}
    run = gridpress("verify", pdf, *(f"--{kind}={path}" for kind, path in files.items()))
    assert run.status == 2 and fault in run.err
    report = json.loads(files["json"].read_text())
    assert (report["ok"], report["pages"]) == (False, 2)
    assert [one["page"] for one in report["unread"]] == [2]
    assert fault in files["html"].read_text() and 'failures="1"' in files["junit"].read_text()


def test_explain(gridpress):
    listing = gridpress("explain").out
    assert all(f"  {check.id} " in listing for check in all_checks())
    assert "A thicker book opens less far" in gridpress("explain", "gutter").out
    assert "| Thinnest line | 0.75 pt | no |" in gridpress("explain", "kdp").out
    run = gridpress("explain", "word-mising")
    assert run.status == 2 and 'did you mean "word-missing"' in run.err
