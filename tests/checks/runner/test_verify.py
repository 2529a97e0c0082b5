"""The runner: statuses, crashes, leniency and waivers."""

import pytest

from gallery.harness import SOUND
from gallery.specimen import Specimen
from gridpress.checks.model import check
from gridpress.checks.model.check import CRASH, Finding, Skip, page_check
from gridpress.checks.model.expected import Waiver
from gridpress.checks.runner import inspection, registry
from gridpress.checks.runner.registry import all_checks
from gridpress.checks.runner.verify import UnreadablePdf, verify_pdf
from gridpress.delivery.jobs import make_job
from support.drawn import drawn_pdf, picture, text

RED = (99, 99, 199, 199), "1 0 0 rg"


@pytest.fixture
def specimen(tmp_path):
    return Specimen(SOUND, tmp_path)


@pytest.fixture
def extra_check(monkeypatch):
    all_checks()
    register = dict(check.REGISTER)
    for module in (check, registry):
        monkeypatch.setattr(module, "REGISTER", register)
    return page_check("Layout", "a test")


def status(report, name):
    return next((c.status, c.reason) for c in report.checks if c.id == name)


def test_a_sound_book_passes_and_says_why_each_check_was_skipped():
    report = SOUND.report
    assert (report.ok, report.pages, len(report.puzzles), report.answers) == (True, 8, 3, 3)
    assert [result.id for result in report.checks] == [each.id for each in all_checks()]
    assert status(report, "text-invisible") == ("passed", "")
    assert status(report, "gutter") == ("skipped", "no printer was named")
    assert all(bool(result.reason) == (result.status == "skipped") for result in report.checks)


def test_a_check_that_crashes_has_failed_and_cannot_be_waived(specimen, extra_check):
    @extra_check
    def fragile(sheet, job):
        if sheet.page.number == 2:
            yield Finding(2, "early", "found first.", "none.")
            raise KeyError("oops")

    report = specimen.ordered(waivers=(Waiver("fragile", "It is fine."),)).verify()
    assert [(f.page, f.subject) for f in report.findings if f.check == "fragile"] == [(2, CRASH)]
    assert (status(report, "fragile")[0], report.ok, len(report.waived)) == ("failed", False, 1)


def test_a_check_is_skipped_only_if_it_looked_at_no_page(specimen, extra_check):
    @extra_check
    def choosy(sheet, job):
        if sheet.page.number != 3:
            raise Skip("not this page")
        return []

    assert status(specimen.verify(), "choosy") == ("passed", "")


def test_a_crash_while_reading_puzzles_is_a_failure(specimen, monkeypatch):
    monkeypatch.setattr(inspection, "read_grids", lambda page, job: 1 / 0)
    report = specimen.verify()
    assert (report.ok, status(report, "reading")[0], len(report.unread)) == (False, "failed", 8)


def test_a_house_rule_is_only_a_warning_in_another_programs_pdf(tmp_path):
    path = drawn_pdf(tmp_path / "a.pdf", text("OVERLAPPING") + text("WORDS", 130))
    report = verify_pdf(path, make_job(None))
    assert [(f.check, f.severity) for f in report.findings] == [("text-collision", "warning")]
    assert not report.ok, "no puzzle was verified"


def test_a_waiver_covers_its_own_page_and_subject_only(specimen):
    waivers = Waiver("ink-colour", "A proof.", page=2), Waiver("ink-colour", "No.", subject="other")
    specimen.cover(2, *RED).cover(1, *RED, under=True)
    report = specimen.ordered(waivers=waivers, own_design=True).verify()
    assert [(one.finding.page, one.waiver.reason) for one in report.waived] == [(2, "A proof.")]
    found = [(finding.check, finding.page) for finding in report.errors]
    assert found == [("ink-colour", 1), ("waiver-unused", None)]


def test_a_waiver_without_a_reason_waives_nothing(specimen):
    waivers = (Waiver("ink-colour", " "),)
    report = specimen.cover(2, *RED).ordered(waivers=waivers, own_design=True).verify()
    assert [finding.check for finding in report.errors] == ["ink-colour", "waiver-unused"]


def test_a_scan_is_refused_even_with_a_page_number_on_it(tmp_path):
    def edit(pdf, page):
        page.Resources.XObject = {"/P": picture(pdf)}

    path = drawn_pdf(tmp_path / "a.pdf", "q 500 0 0 700 50 50 cm /P Do Q " + text(" 1"), edit=edit)
    with pytest.raises(UnreadablePdf, match="pictures only"):
        verify_pdf(path, make_job(None))
