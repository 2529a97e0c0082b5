import pytest

from gallery.harness import all_defects
from gallery.specimen import Specimen
from gridpress.checks.model.check import CRASH
from gridpress.checks.runner.registry import all_checks


def each(defects):
    return pytest.mark.parametrize("defect", defects, ids=lambda d: f"{d.check}: {d.name}")


def said(findings):
    return [f"{finding.check}: page {finding.page}: {finding.message}" for finding in findings]


@each(all_defects())
def test_the_defect_is_caught(defect, tmp_path):
    assert said(defect.book.report.findings) == [], "the book must be sound to start with"
    specimen = Specimen(defect.book, tmp_path)
    expected = defect.page(specimen) if callable(defect.page) else defect.page
    defect.spoil(specimen)
    report = specimen.verify()
    assert said(finding for finding in report.findings if finding.subject == CRASH) == []
    found = [finding for finding in report.findings if finding.check == defect.check]
    assert found, f"nothing raised it; the findings are {said(report.findings)}"
    pages = {finding.page for finding in found}
    if isinstance(expected, int):
        assert min(pages, key=lambda page: page or float("inf")) == expected, said(found)
    else:
        assert pages == set(expected or [None]), said(found)
    meant = [finding for finding in found if defect.says in finding.message]
    assert defect.severity in {finding.severity for finding in meant}, said(found)
    assert all(finding.hint and finding.subject for finding in found)
    assert defect.severity == "warning" or not report.ok


@each([defect for defect in all_defects() if defect.near_miss])
def test_the_near_miss_passes(defect, tmp_path):
    specimen = Specimen(defect.book, tmp_path)
    defect.near_miss(specimen)
    report = specimen.verify()
    # What is drawn into a finished PDF has no role, however harmless it is to the check in hand.
    excused = {*defect.excused, *["mark-stray"] * specimen.drawn_on}
    # Many change a source and keep the PDF, to show what the pages alone allow.
    excused = {*excused, "pdf-stale"} - {defect.check}
    assert said(finding for finding in report.findings if finding.check not in excused) == []


@pytest.mark.parametrize("check", all_checks(), ids=lambda check: check.id)
def test_the_check_has_a_defect_a_near_miss_and_its_reasons(check):
    defects = [defect for defect in all_defects() if defect.check == check.id]
    assert defects, "a check exists once it has been seen to fail"
    assert any(defect.near_miss for defect in defects)
    assert check.summary and check.rationale and check.source
