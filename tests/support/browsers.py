"""The browser in which tests open pages: Chromium, or the Firefox of GRIDPRESS_TEST_FIREFOX."""

import os
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gridpress.render.pdf.browser import find_browser

FIREFOX = os.environ.get("GRIDPRESS_TEST_FIREFOX")


@cache
def _downloads():
    return TemporaryDirectory(prefix="firefox-downloads-")


def downloaded(download):
    """Its bytes. Firefox saves the file where Playwright does not look."""
    path = download.path()  # once it has all come
    if FIREFOX:
        (path,) = Path(_downloads().name).iterdir()
    content = path.read_bytes()
    path.unlink()
    return content


class Firefox:
    """Over WebDriver BiDi, which cannot emulate media: each kind of screen is a Firefox."""

    def __init__(self, playwright):
        self._playwright, self._launched = playwright, {}

    def _launch(self, dark, touch, still):
        preferences = {
            "layout.css.prefers-color-scheme.content-override": int(not dark),
            "ui.primaryPointerCapabilities": 1 if touch else 6,  # coarse; fine with hover
            "ui.prefersReducedMotion": int(still),
            "browser.download.folderList": 2,  # the folder below, and not the user's own
            "browser.download.dir": _downloads().name,
            "pdfjs.disabled": True,  # or each PDF would open a tab in front of the test's
        }
        return self._playwright.firefox.launch(
            channel="moz-firefox", executable_path=FIREFOX, firefox_user_prefs=preferences
        )

    def _for(self, color_scheme="light", is_mobile=False, reduced_motion="", **options):
        screen = color_scheme == "dark", is_mobile, reduced_motion == "reduce"
        if screen not in self._launched:
            self._launched[screen] = self._launch(*screen)
        return self._launched[screen], options

    def new_context(self, **options):
        firefox, rest = self._for(**options)
        return firefox.new_context(**rest)

    def new_page(self, **options):
        firefox, rest = self._for(**options)
        return firefox.new_page(**rest)

    def close(self):
        for firefox in self._launched.values():
            firefox.close()


def launch(playwright):
    if FIREFOX:
        return Firefox(playwright)
    return playwright.chromium.launch(executable_path=find_browser())
