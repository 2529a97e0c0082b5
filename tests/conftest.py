import gc
import os
import signal
from contextlib import closing
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, Phase, settings

from gridpress.cli.main import main
from support import quick, shared_browser
from support.browsers import launch

# Seeded and untimed, so that a run never depends on luck or on the machine's load.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
# For `nox -s mutate`, where any failure will do and shrinking it only takes time.
settings.register_profile(
    "mutants", settings.get_profile("seeded"), phases=[Phase.explicit, Phase.generate]
)
settings.load_profile("seeded")

# In place of a drawn or derived seed, here and in the commands that tests start.
os.environ["GRIDPRESS_SEED"] = "1"

shared_browser.install()

# As `gridpress` does for its own process: tests make many objects and few cycles.
gc.set_threshold(50_000)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# A shell starts `pytest &` with Ctrl-C ignored, and the commands under test would inherit that.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip what needs a browser or a PDF")
    parser.addoption(
        "--no-sharing", action="store_true", help="share no browser, tab or inspected page"
    )


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "slow: works for seconds without a browser, so --quick omits it"
    )
    shared_browser.SharedChromium.enabled = not config.option.no_sharing
    if config.option.quick:
        config.pluginmanager.register(quick)


def pytest_collection_finish():
    gc.freeze()  # the modules and the collected tests last to the end, so need no more scanning


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err


@pytest.fixture
def gridpress(capsys):
    """Run the command line: `gridpress("lint", folder)`."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Run(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def own_seeds(monkeypatch):
    """Seeds are drawn and derived as they are for a user."""
    monkeypatch.delenv("GRIDPRESS_SEED")


@pytest.fixture
def own_browsers(monkeypatch):
    """Each command starts its own Chromium, as it does for a user."""
    monkeypatch.setattr(shared_browser.SharedChromium, "enabled", False)


@pytest.fixture(scope="session")
def _page_cache():
    from support.page_cache import PageCache

    return PageCache()


@pytest.fixture(autouse=True)
def _shared_pages(request):
    if request.config.option.no_sharing or request.config.option.quick:
        yield
    else:
        with request.getfixturevalue("_page_cache").in_use():
            yield


@pytest.fixture(autouse=True, scope="session")
def _registered_ids():
    """Whatever any test leads Gridpress to say of the sources has an id in checks/sources/."""
    from gridpress.checks.runner.registry import known_checks
    from gridpress.pipeline import source_findings

    convert = source_findings.as_finding

    def as_finding(problem):
        assert problem.check in known_checks(), f"this warning has no registered id: {problem!r}"
        return convert(problem)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(source_findings, "as_finding", as_finding)
        yield


@pytest.fixture(scope="module")
def browser():
    """For tests of the pages that people open themselves. Books are printed by their own."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, closing(launch(playwright)) as launched:
        yield launched


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")
