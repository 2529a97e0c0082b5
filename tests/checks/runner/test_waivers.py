"""A waiver covers what was seen, and nothing worse."""

from dataclasses import replace

import pytest

from gridpress.checks.model.check import SCREEN_DPI, Finding
from gridpress.checks.model.expected import Waiver
from gridpress.checks.runner.waivers import judge_without_pages

ART = Finding(None, "art", "it is coarse.", "use another.", check="cover-resolution")


def judged(finding, measured):
    waiver = Waiver(finding.check, "It looks fine.", measured=measured)
    return judge_without_pages([finding], [waiver], has_run=lambda check: True)


@pytest.mark.parametrize(
    ("dpi", "measured", "accepted"),
    [
        *((119, 119, True), (200, 119, True), (118, 119, False), (13, 119, False)),
        *((119, None, True), (13, None, False), (13, 13, True)),
    ],
)
def test_a_lower_figure_than_was_seen_stands(dpi, measured, accepted):
    verdict = judged(ART.measuring(dpi, 300, SCREEN_DPI), measured)
    assert (verdict.ok, len(verdict.waived)) == (accepted, int(accepted))
    # Its waiver is not called unused as well.
    assert [f"measured = {dpi}." in one.hint for one in verdict.findings] in ([], [True])


@pytest.mark.parametrize(("ink", "accepted"), [(300, True), (260, True), (340, False)])
def test_past_a_maximum_a_higher_figure_stands(ink, accepted):
    assert judged(replace(ART, check="ink-limit").measuring(ink, 240), 300).ok == accepted


def test_a_waiver_with_a_figure_does_not_accept_a_fault_that_has_none():
    assert not judged(ART, 119).ok
