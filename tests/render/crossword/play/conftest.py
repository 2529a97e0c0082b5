"""Opens play pages in Chromium, or in the Firefox that GRIDPRESS_TEST_FIREFOX names."""

import os
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from gridpress.render.crossword.play import play_page
from support.crosswords import read
from support.playing import Player

FIREFOX = os.environ.get("GRIDPRESS_TEST_FIREFOX")


@pytest.fixture(scope="module")
def chromium_context(browser):
    return lambda **options: browser.new_context(reduced_motion="reduce", **options)


@pytest.fixture(scope="session")
def firefox_context():
    """Over WebDriver BiDi, which cannot emulate media: each kind of screen is a Firefox."""
    with sync_playwright() as playwright:

        @cache
        def launch(dark, touch):
            preferences = {
                "layout.css.prefers-color-scheme.content-override": int(not dark),
                "ui.primaryPointerCapabilities": 1 if touch else 6,  # coarse; fine with hover
                "ui.prefersReducedMotion": 1,
            }
            return playwright.firefox.launch(
                channel="moz-firefox", executable_path=FIREFOX, firefox_user_prefs=preferences
            )

        def new_context(color_scheme="light", is_mobile=False, **options):
            return launch(color_scheme == "dark", is_mobile).new_context(**options)

        yield new_context


@pytest.fixture
def play(request, tmp_path):
    """`play(xd)`. With `beside=player` it is another tab of that player's browser."""
    new_context = request.getfixturevalue("firefox_context" if FIREFOX else "chromium_context")
    contexts, errors = [], []

    def open_page(text, beside=None, paused=False, before="", **options):
        (path := tmp_path / "page.html").write_text(play_page(read(text)), "utf-8")
        if not beside:
            contexts.append(new_context(**options))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        own = (path.as_uri(), "data:")
        page.on("request", lambda asked: asked.url.startswith(own) or errors.append(asked.url))
        if before:
            # Firefox runs it in the blank page too, which has no storage.
            page.add_init_script(f"if (location.protocol === 'file:') {{ {before} }}")
        if paused:
            page.clock.install(time=0)
            page.clock.pause_at(3600)
        page.goto(path.as_uri())
        return Player(page)

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
