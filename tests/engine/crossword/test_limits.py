import struct
import zlib

import pytest

from gridpress.engine import files
from gridpress.engine.kinds.crossword import limits, log
from gridpress.engine.kinds.crossword.pictures import SVG, CellPicture, decode_picture
from gridpress.engine.problems import InputError
from gridpress.importers.crosswords.formats import load_crossword
from support.crosswords import XD, decorated, ipuz, nyt, picture, puz_file, read, refusal

SIDE, DEPTH = limits.MAX_GRID_SIDE, limits.MAX_MARKUP_DEPTH
LONG = "x" * (limits.MAX_TEXT_LENGTH + 1)


def claiming(side):
    """A small PNG whose header promises side × side pixels."""
    data = decode_picture(picture()).data
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return CellPicture(
        "image/png", data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]
    ).value


def nested(depth):
    return XD.replace("Route", "{*" * depth + "x" + "*}" * depth)


PAST_A_LIMIT = {
    "wide grid": ("## Grid\n" + "A" * (SIDE + 1), "the grid is 101×1"),
    "tall grid": ("## Grid\n" + "A\n" * (SIDE + 1), "the grid is 1×101"),
    "ipuz grid": (ipuz(dimensions={"width": 10**8, "height": 10**8}), "1 to 100 cells"),
    "newspaper grid": (nyt(dimensions={"width": 0, "height": 3}), "1 to 100 cells"),
    "puz grid": (
        puz_file(width=101, solution="A" * 303, fill="-" * 303).tobytes(),
        "1 to 100 cells",
    ),
    "puz size": (puz_file().tobytes() + bytes(limits.MAX_PUZ_BYTES), "limit of 2,000,000 bytes"),
    "characters": (XD + "## Notes\n" + "x" * 2_000_000, "limit of 2,000,000 characters"),
    "json characters": (ipuz(junk=[0] * 1_000_000), "limit of 2,000,000 characters"),
    "rebuses": (f"Rebus: {'1=A ' * 6000}\n\n\n1A", "p:1: this is over 20,000"),
    "properties": (f"{XD}## Design\nK {{{';'.join(map(str, range(51)))}}}", "50 properties"),
    "art": (
        "\n".join(["## Grid", "A" * 100, "## Decorations", "S" * 100, f"S. glow={LONG * 51}"]),
        "art is over the limit of 100,000,000",
    ),
    "lines": (XD + "\n" * limits.MAX_LINES, "limit of 100,000 lines"),
    "clues": (XD + "A1. x\n" * limits.MAX_CLUES, "limit of 20,000 clues"),
    "ipuz clues": (ipuz(clues={"Across": [""] * 20_001}), "limit of 20,000 clues"),
    "clue": (XD.replace("Route", LONG), "p:15: the clue is longer than 20,000"),
    "header": (XD.replace("Ring", LONG), "p:3: this is over 20,000"),
    "text": (decorated(f"S. text={LONG}"), "p:23: the text is longer than 20,000"),
    "rebus": (f"Rebus: 1={'A' * 101}\n\n\n1A", "p:1: a cell holds more than 100"),
    "markup": (nested(DEPTH + 1), "p:15: the markup is nested more than 20 deep"),
    "deep markup": (nested(4000), "nested more than 20 deep"),
    "json depth": ('{"kind":' + "[" * 100_000, "nested too deeply"),
    "layers": (decorated(*["S. mark=circle"] * 51), "p:73: a cell has more than 50 layers"),
    "pixels": (decorated(f"S. data={claiming(6400)}"), "limit of 40,000,000 pixels"),
    "bomb": (decorated(f"S. data={claiming(100_000)}"), "limit of 40,000,000 pixels"),
    "errors": (XD + "x\n" * 1000, "stopped after 200 errors"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_what_is_past_a_limit_is_refused_by_name(case):
    source, cause = PAST_A_LIMIT[case]
    error = refusal(source)
    assert error.status == 2 and cause in str(error)


def test_what_is_at_a_limit_is_read():
    assert read("## Grid\n" + "A" * SIDE).width == SIDE
    assert read(nested(DEPTH)).clues[1].text == "x"


def test_base64_pictures_do_not_count_as_text():
    svg = CellPicture(SVG, f"<svg xmlns='http://www.w3.org/2000/svg'>{LONG * 100}</svg>".encode())
    assert read(decorated(f"S. data={svg.value}")).cell((0, 0)).decorations[0].picture == svg


def test_pictures_count_together(monkeypatch):
    monkeypatch.setattr(log, "MAX_TOTAL_PIXELS", 40)
    line = f"S. data={picture(size=(4, 4))}"
    read(decorated(line, line))
    assert "40 pixels in all" in str(refusal(decorated(line, line, line)))


def test_file_size(tmp_path):
    with (path := tmp_path / "large.xd").open("wb") as file:
        file.truncate(files.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit of 50 MB"):
        load_crossword(path)
