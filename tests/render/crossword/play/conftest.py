import pytest

from gridpress.render.kinds.crossword.play import play_page
from support.crosswords import read
from support.playing import Player


@pytest.fixture
def play(browser, tmp_path):
    """`play(xd)`. With `beside=player` it is another tab of that player's browser."""
    contexts, errors = [], []

    def open_page(text, beside=None, paused=False, before="", **options):
        (path := tmp_path / "page.html").write_text(play_page(read(text)), "utf-8")
        if not beside:
            contexts.append(browser.new_context(reduced_motion="reduce", **options))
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
        return Player(page).started()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
