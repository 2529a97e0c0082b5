from urllib.parse import quote

import pytest

from support.crosswords import XD, decorated, picture, puz_file
from support.playing import PHONE, with_rebus

ART = decorated(
    "o. mark=circle",
    "s. mark=shaded",
    "s. text=Left",
    "B. text=?",
    "B. alt=A closed door",
    f"B. data={picture('#00FF00')} after",
    "B. text=Moon after",
    "B. alt=The door opens on the night after",
    rows=("..o", "sB.", "..."),
)


def test_a_screen_reader_gets_each_cells_position_clues_marks_and_texts(play):
    player = play(ART)
    cells = player.cells()
    assert len(cells) == 9 and player.focused() == cells[0]
    assert cells[2] == (
        "Row 1, column 3. empty. circled. "
        "1-Across, letter 3 of 3: Purring pet. 2-Down, letter 1 of 3: Plaything"
    )
    assert (
        cells[3]
        == "Row 2, column 1. empty. shaded. shows Left. 1-Down, letter 2 of 3: Dairy animal"
    )
    player.press("ArrowDown", "ArrowRight")
    assert player.focused() == "Row 2, column 2. block. shows ?. A closed door"


def test_the_reveal_is_seen_and_heard_when_the_grid_is_correct_and_not_before(play):
    player = play(ART.replace("Author", "Explanation: Night falls.\nAuthor"))

    def revealed():
        heard = player.heard()
        return ["Moon" in heard, "night" in heard, "Night" in heard, "#00FF00" in player.colours(4)]

    assert not any(revealed())
    player.solve(last="x")
    assert "at least one letter is wrong" in player.announced()
    assert not any(revealed())
    player.press("o")
    assert player.announced() == "Solved! The door opens on the night Night falls."
    assert all(revealed())
    player.choose("Clear", "Erase")
    assert not any(revealed())


def test_a_replay_hides_the_reveal_until_it_ends(play):
    player = play(ART, paused=True)
    player.solve()
    player.button("Replay").click()
    assert player.letters() == "----#----"
    player.page.clock.run_for(3 * 250)
    assert player.letters() == "CAT-#----"
    player.page.clock.run_for(5 * 250)
    assert player.letters() == "CATO#OWAY"
    assert "night" not in player.heard() and "#00FF00" not in player.colours(4)
    player.page.clock.run_for(250)
    assert "night" in player.announced() and "#00FF00" in player.colours(4)


def test_a_reveal_without_alt_text_is_still_announced(play):
    player = play(decorated("S. text=Z after"))
    player.solve()
    assert player.announced() == "Solved! The grid now shows Z"


def test_the_keyboard_moves_turns_erases_and_leaves(play):
    player = play(XD)
    player.press("c", "x", "Backspace", "Backspace", "Space", "c", "o")
    assert player.letters() == "C--O#----"
    assert player.focused().startswith("Row 3, column 1. empty. 1-Down")
    player.press("Tab", "End")
    assert player.focused().startswith("Row 3, column 3. empty. 2-Down")
    player.press("Control+a", "Shift+Enter", "Home")
    assert player.focused().startswith("Row 1, column 1. C. 1-Down")
    player.press("Escape")
    assert (player.focused(), player.letters()) == ("Rebus", "C--O#----")


def test_a_rebus_needs_all_its_letters(play):
    player = play(with_rebus("AR"))
    player.solve()
    assert "wrong" in player.announced()
    player.cell(1).click()
    player.press("Insert", "a", "r", "Enter")
    assert player.announced().startswith("Solved!")
    assert player.focused().startswith("Row 1, column 2. AR.")


def test_either_reading_of_a_cell_is_correct(play):
    player = play(with_rebus("U 1=A"))
    player.solve()
    assert player.announced().startswith("Solved!")


def test_a_phone_solves_by_touch_alone_with_the_whole_grid_in_view(play):
    player = play(with_rebus("AR"), **PHONE)
    grid = player.page.get_by_role("grid").bounding_box()
    assert grid["x"] >= 0 and grid["x"] + grid["width"] <= 390
    assert grid["y"] + grid["height"] <= player.button("Next clue").bounding_box()["y"]
    player.tap(player.button("C"))
    player.tap(player.button("Several letters or a symbol"))
    player.page.get_by_label("Letters in this cell").last.fill("ar")
    player.tap(player.button("Enter"))
    for letter in "TWAY":
        player.tap(player.button(letter))
    for index in (3, 5):
        player.tap(player.cell(index))
        player.tap(player.button("O"))
    assert player.announced().startswith("Solved!")


@pytest.mark.parametrize(
    ("scheme", "colours"), [("light", ["#FFE9A8", "#800000"]), ("dark", ["#102040", "#FFFF80"])]
)
def test_light_and_dark_each_take_their_colours(play, scheme, colours):
    player = play(decorated("S. bg=#FFE9A8;#102040", "S. fg=#800000;#FFFF80"), color_scheme=scheme)
    player.press("m", "Tab")
    assert player.colours(0)[:2] == colours


@pytest.mark.parametrize(
    "lines",
    [
        ["S. bg=#000000"],
        ["S. bg=#202020", "S. fg=#222222"],
        [f"S. data={picture('black')}"],
    ],
    ids=["dark ground", "ink like its ground", "dark picture"],
)
def test_a_letter_stays_legible_on_any_ground(play, lines):
    player = play(decorated(*lines))
    player.press("m", "Tab")
    middle = player.image(0).convert("L").crop((20, 20, 70, 70))
    darkest, lightest = middle.getextrema()
    assert lightest - darkest > 100


def test_art_drawn_for_white_paper_still_shows_in_the_dark(play):
    dot = "<svg xmlns='http://www.w3.org/2000/svg'><path d='M30 30h30v30z' fill='#555'/></svg>"
    player = play(
        decorated(f"S. data=image/svg+xml,{dot}", rows=("...", "...", ".S.")), color_scheme="dark"
    )
    darkest, lightest = player.image(7).convert("L").getextrema()
    assert lightest - darkest > 60


def test_layers_are_painted_in_line_order(play):
    player = play(
        decorated(
            f"A. data={picture('#FF0000')}",
            "A. bg=#0000FF",
            "B. bg=#0000FF",
            f"B. data={picture('#FF0000')}",
            rows=("...", "...", ".AB"),
        )
    )
    assert (player.colours(7), player.colours(8)) == (["#0000FF"], ["#FF0000"])


def test_a_puzzle_without_a_solution_is_never_called_solved(play):
    player = play("## Grid\n??\n## Clues\nA1. x\n## Decorations\nS.\nS. alt=Secret after")
    player.press("a", "b")
    assert "no solution" in player.announced() and "Secret" not in player.heard()


def test_nothing_of_the_authors_runs_or_loads_even_without_the_pages_policy(play):
    html = "</script><script>top.ran=1</script><img src=x onerror='top.ran=1'><!--<script>"
    svg = quote(
        '<svg xmlns="http://www.w3.org/2000/svg" onload="top.ran=1"><script>top.ran=1</script>'
        '<image href="other.png"/><rect width="999" height="999" fill="#00FF00"/></svg>'
    )
    text = decorated(
        f"S. data=image/svg+xml,{svg}",
        f"T. text={html}",
        f"T. alt={html} after",
        rows=("...", ".ST", "..."),
    )
    text = text.replace("Route", html + " {@link|javascript:top.ran=1@}")
    text = text.replace("Plaything", f"{{!toy | src: data:image/svg+xml,{svg}!}}")
    text = text.replace("Title: Ring", f'Title: {html}\nNotes: {html}\nLanguage: ">{html}')
    player = play(text, bypass_csp=True)
    player.solve()
    player.page.get_by_role("list").get_by_text("link").click()
    assert player.page.evaluate("top.ran") is None
    assert player.page.title() == html and html in player.cells()[6] and html in player.announced()
    assert player.page.get_by_role("link").count() == 0
    assert player.colours(4) == ["#00FF00"]


def test_clue_styles_are_shown(play):
    page = play(XD.replace("Route", "{*Long*} {/road/}")).page
    assert page.locator("li .wording b").inner_text() == "Long"
    assert page.locator("li .wording i").inner_text() == "road"


def test_markup_in_the_title_and_the_notes_is_shown_as_styles(play):
    headers = "Title: {/Hamlet/} AC\\DC\nNotes: Read {*this*} {@first|https://example.org@}"
    page = play(XD.replace("Title: Ring", headers)).page
    assert page.title() == page.locator("h1").inner_text() == "Hamlet AC\\DC"
    assert page.locator("h1 i").inner_text() == "Hamlet"
    assert page.locator("details p").inner_text() == "Read this first"
    assert page.locator("details b").inner_text() == "this"
    assert page.get_by_role("link").inner_text() == "first"


def test_the_command_writes_one_file_and_says_what_it_leaves_out(gridpress, tmp_path):
    source = tmp_path / "p.xd"
    source.write_text(decorated(f"S. data={picture()}").replace("Route", "{!Map | src: map.png!}"))
    run = gridpress("play", source, "-o", tmp_path / "site" / "p.html")
    assert run.status == 0 and [p.name for p in (tmp_path / "site").iterdir()] == ["p.html"]
    assert "p.xd:23: the picture at row 1, column 1 has no alt=" in run.err
    assert 'p.xd:15: 3-Across shows the description of the picture "map.png"' in run.err


def test_the_command_refuses_a_puzzle_without_clues(gridpress, tmp_path):
    (source := tmp_path / "p.puz").write_bytes(puz_file(clues=[""] * 4).tobytes())
    run = gridpress("play", source, "-o", tmp_path / "p.html")
    assert run.status == 2 and "every clue is blank" in run.err
    assert not (tmp_path / "p.html").exists()


def test_a_picture_that_stands_for_a_letter_needs_nothing_typed(play):
    text = decorated(f"S. data={picture()}", rows=(".S.", "...", "...")).replace("CAT", "C.T")
    player = play(text)
    for index, letter in zip((0, 2, 3, 5, 6, 7, 8), "ctooway", strict=True):
        player.cell(index).click()
        player.press(letter)
    assert player.letters() == "C-TO#OWAY" and player.announced().startswith("Solved!")
