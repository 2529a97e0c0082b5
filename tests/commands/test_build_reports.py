"""What a build's reports say first, whom they blame, and what is left of them after a failure."""

import base64
import io
import json
import re
import subprocess
import sys

import pytest
from PIL import Image

import gridpress as api
from gridpress.engine.problems import GridpressError
from gridpress.pipeline.outputs import Outputs
from support.books import write_book
from support.crosswords import XD


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def findings_in(folder):
    return json.loads((folder / "report.json").read_text(encoding="utf-8"))["findings"]


def test_causes_come_first_and_hints_name_the_books_own_css(gridpress, tmp_path):
    book = write_book(tmp_path / "small", 2)
    (book / "style.css").write_text(".words { font-size: 30pt }")
    run = gridpress("build", book)
    findings = findings_in(tmp_path / "build/small")
    order = list(dict.fromkeys((one["severity"], one["check"]) for one in findings))
    assert re.findall(r"^(error|warning): ([\w-]+) \(", run.out, re.MULTILINE) == order
    assert order == sorted(order, key=lambda one: one[0])
    errors = [check for severity, check in order if severity == "error"]
    chain = ["text-overflow", "list-overflow", "answer-key"]
    assert [check for check in errors if check in chain] == chain
    for one in findings:
        assert not re.search("again|Gridpress|templates", one["hint"]), one
        assert "style.css" in one["hint"], one


def test_a_refused_build_marks_the_old_proof_and_keeps_the_pdf(gridpress, tmp_path):
    book, out = write_book(tmp_path / "small", 1), tmp_path / "build/small"
    assert gridpress("build", book).status == 0
    pdf, proof = (out / "interior.pdf").read_bytes(), (out / "proof.html").read_text()
    plan = (book / "book.toml").read_text()
    assert "Passed" in proof
    for broken, reason in ("format = ", "not valid TOML"), (plan.replace("Garden", "Gone"), "Gone"):
        (book / "book.toml").write_text(broken)
        (out / "proof.html").write_text(proof)
        assert gridpress("build", book / "book.toml").status
        marked = (out / "proof.html").read_text()
        assert "Passed" not in marked and "Out of date" in marked and reason in marked
        (out / "proof.html").write_text(proof)
        with pytest.raises(GridpressError):
            api.build(book)
        assert "Out of date" in (out / "proof.html").read_text()
    assert (out / "interior.pdf").read_bytes() == pdf


def test_the_proof_has_the_warnings_about_sources(gridpress, tmp_path):
    (tmp_path / "old.xd").write_bytes(f"Author: Zoë\n{XD}".encode("cp1252"))
    assert "not UTF-8" in gridpress("build", "old.xd").out
    assert "not UTF-8" in (tmp_path / "build/old/proof.html").read_text()
    run = gridpress("verify", "build/old/interior.pdf", "--book", "old.xd", "--html", "again.html")
    assert run.status == 0 and "not UTF-8" in (tmp_path / "again.html").read_text()


def test_a_new_proof_is_not_called_old_when_nobody_reads_the_report(tmp_path):
    """As with `gridpress build | head`."""
    (tmp_path / "p.xd").write_text(XD)
    Outputs().write({tmp_path / "proof.html": b"an earlier one"})
    command = [sys.executable, "-m", "gridpress", "build", "p.xd", "-o", "."]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as build:
        build.stdout.close()
    assert '<p id="verdict">Passed' in (tmp_path / "proof.html").read_text()


def picture_widths(proof):
    pictures = re.findall(r'<img src="data:[^,]+,([^"]+)', proof.read_text())
    return [Image.open(io.BytesIO(base64.b64decode(one))).width for one in pictures]


def test_pages_with_findings_are_twice_as_sharp_in_the_proof(gridpress, tmp_path):
    book = write_book(tmp_path / "small", 2, css="#page-6 .pointer { color: #fff }")
    gridpress("build", book, "-o", "out")
    gridpress("verify", "out/interior.rejected.pdf", "--html", "again.html")
    assert {one["page"] for one in findings_in(tmp_path / "out")} == {6}
    for proof in ("out/proof.html", "again.html"):
        widths = picture_widths(tmp_path / proof)
        assert widths.pop(5) == 1700 and set(widths) == {850}


def test_a_verify_that_does_not_finish_marks_its_old_proof(gridpress, tmp_path):
    (tmp_path / "p.xd").write_text(XD)
    (tmp_path / "junk.pdf").write_text("junk")
    gridpress("build", "p.xd", "-o", "out")
    for call, reason in (
        (["junk.pdf"], "not a PDF"),
        (["out/interior.pdf", "--book", "gone"], "gone"),
    ):
        (proof := tmp_path / "mine.html").write_text((tmp_path / "out/proof.html").read_text())
        assert gridpress("verify", *call, "--html", proof).status == 2
        marked = proof.read_text()
        assert "Passed" not in marked and "Out of date" in marked and reason in marked
    assert not (tmp_path / ".lock").exists()
