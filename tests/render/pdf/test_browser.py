import pytest

from gridpress.engine.problems import InputError
from gridpress.render.pdf.browser import find_browser


@pytest.fixture
def install(tmp_path, monkeypatch):
    """A computer with no browser, and a way to put a program on it."""
    for name in ("PATH", "HOME", "PROGRAMFILES", "LOCALAPPDATA", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))
    for name in ("GRIDPRESS_BROWSER", "PLAYWRIGHT_BROWSERS_PATH"):
        monkeypatch.delenv(name, raising=False)

    def put(name):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch(0o755)
        return tmp_path / name

    return put


@pytest.mark.parametrize(
    "place",
    [
        "PATH/google-chrome",
        "HOME/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "PROGRAMFILES/Microsoft/Edge/Application/msedge.exe",
        "HOME/.cache/ms-playwright/chromium_headless_shell-1/linux/chrome-headless-shell",
        "XDG_CACHE_HOME/ms-playwright/chromium_headless_shell-1/linux/chrome-headless-shell",
        "LOCALAPPDATA/ms-playwright/chromium-1/chrome-win/chrome.exe",
    ],
)
def test_a_browser_is_found_in_the_usual_places(install, place):
    with pytest.raises(InputError, match="gridpress setup"):
        find_browser()
    assert install(place) == find_browser()


def test_the_setting_comes_first_and_then_the_headless_shell(install, monkeypatch):
    install("PATH/chromium")
    assert install("PATH/chromium-headless-shell") == find_browser()
    monkeypatch.setenv("GRIDPRESS_BROWSER", str(install("own/browser")))
    assert find_browser().name == "browser"
    monkeypatch.setenv("GRIDPRESS_BROWSER", "typo")
    with pytest.raises(InputError, match='"typo" is not a program'):
        find_browser()
