"""`pytest --quick`: only the tests that need no browser, no PDF and no second process.

No list of them is kept. A test is skipped at the moment when it reaches for one of those.
"""

import subprocess

import pytest

from support.shared_browser import Chromium, SharedChromium

# Nearly every test in these starts from a printed book, so collecting them would be wasted.
_PRINTING_FOLDERS = ("gallery", "golden")


def _skip_for(need):
    def skip(*_, **__):
        pytest.skip(f"needs {need}")

    return skip


def pytest_ignore_collect(collection_path, config):
    if collection_path in (config.rootpath / "tests" / name for name in _PRINTING_FOLDERS):
        return True
    return None


def pytest_collection_modifyitems(config, items):
    left_out = {item for item in items if "browser" in item.fixturenames}
    left_out |= {item for item in items if item.get_closest_marker("slow")}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture(autouse=True, scope="session")
def _skip_at_first_need():
    with pytest.MonkeyPatch.context() as patch:
        for browser in (Chromium, SharedChromium):
            patch.setattr(browser, "__init__", _skip_for("a browser"))
        patch.setattr("pdfplumber.pdf.PDF.__init__", _skip_for("a PDF"))
        patch.setattr(subprocess.Popen, "__init__", _skip_for("a second process"))
        yield
