"""Fuzz the crossword readers with atheris (`pip install atheris`).

    python bench/fuzz_crosswords.py xd -max_total_time=60

The first argument is a target; the rest go to libFuzzer. Any input must give our own error, or a
puzzle that the writer expresses exactly and the play page takes. A find is saved as `crash-*` or
`timeout-*`; give that file after the target to run it again.
"""

import json
import random
import sys
import tempfile
from pathlib import Path
from typing import Any

import atheris

with atheris.instrument_imports(include=["gridpress"]):
    from gridpress.engine.kinds.crossword.lint import lint_crossword
    from gridpress.engine.kinds.crossword.log import BadValue
    from gridpress.engine.kinds.crossword.markup import parse_markup, plain_text, write_markup
    from gridpress.engine.kinds.crossword.xd_writer import write_xd
    from gridpress.engine.problems import GridpressError
    from gridpress.importers.crosswords.formats import parse_crossword
    from gridpress.render.kinds.crossword.play import play_page

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from support import crosswords as samples

MARKUP = r"{*a {/b/}*} {@c | href: d@} {!e | src: f!} {#g|#000|#fff#} {\~\} h\i {^2^} {=k=}"
DECORATIONS = (
    "S..\n.é.\n..S\nS. mark=circle\nS. bg=#FFE9A8;#5A4A10 after\nS. text=the day after before\n"
    f"é. data={samples.picture()} after\né. alt=Red\né. glow=1\n"
    "é. data=image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>\n"
)
DESIGN = (
    "## Design\n<style>\nO, P { background: circle; bar-top: true }\n"
    f"Q {{ background-image: url('data:{samples.picture()}'); background-size: 2 1 }}\n</style>\n"
    "O.P\nQ..\n...\n## Bars\n|-+\n...\n...\n## Start\nC..\n...\n...\n## Notes\n<!-- a -->\nNote\n"
)
LEGACY = (
    "Rebus: 1=A,2=T/D\nSpecial: circle\nSpecials: @=shaded\nSplitCharacter: |\n\n\nc12\nO.@\nW?Y\n"
    "\n\nA1. Pet ~ C|AT\nA1 ^Hint: Purr\nA3. Route ~ WAY\n\n1. Moo ~ COW\nD2. Top ~ TOY ~ DOY\n"
)
STYLE = {"shapebg": "circle", "color": "FF0000", "colortext": 1, "label": "x", "barred": "T"}
IPUZ = samples.ipuz(
    styles={"s": STYLE | {"imagebg": f"data:{samples.picture()}", "mark": {"TL": "a"}}},
    puzzle=[[{"cell": 1, "style": "s", "value": "C"}, 0, 2], [0, None, 0], [3, 0, 0]],
    solution=[["C", ["A", "U"], {"value": "T", "style": STYLE}], list("O#O"), list("WAY")],
    notes="<b>One</b><br>Two",
    clues={
        "Across": [{"number": 1, "clue": "<i>Pet</i>", "enumeration": "3", "hints": ["Purr"]}],
        "Down:D": [
            {"number": 1, "clue": "Moo", "continued": [{"direction": "Across", "number": 3}]},
            {"number": "2", "clue": "See 1-Down", "cells": [[3, 1], [3, 2], [3, 3]]},
        ],
    },
)
NYT = samples.nyt(["art.png"], overlays={"afterSolve": 1}) | {"notes": [{"text": "A <i>note</i>"}]}
NYT["body"][0]["cells"][1] |= {"type": 2, "answer": "AB", "moreAnswers": {"valid": ["A", "U"]}}
NYT["body"][0]["clues"][0]["text"][0]["formatted"] = '<a href="x">Pet</a> &amp; <img src="y">'
SEEDS = {
    "xd": [samples.XD + DESIGN, LEGACY, samples.XD.replace("Route", MARKUP)],
    "decorations": [DECORATIONS],
    "markup": [MARKUP],
    "ipuz": [json.dumps(IPUZ), json.dumps(samples.ipuz())],
    "nyt": [json.dumps(NYT)],
    "puz": [samples.unsummed(samples.puz_file(notes="Note", extensions=samples.REBUS_AND_CIRCLE))],
}
# What byte-by-byte mutation is slow to come upon.
AWKWARD = (
    *("\n", "\r", "\x85", "\u2028", "\xa0", "\u0301", "\ufeff", "ß", "İ", "ǅ", "²", "٣", "한", " "),
    *(" ~ ", "~", "## Grid", "\n## ", "<!--", "-->", "{\\", "\\}", "{*", "*}", "|", "/", "=", ","),
    *("#", ".", "_", "?", ":", " ^", " after", "<br>", "<b>", "&#13;", "&#0;", "ACROSS&DOWN"),
)


def read_and_write(data: bytes) -> None:
    try:
        puzzle = parse_crossword(data, "fuzz").puzzle
    except GridpressError:
        return
    lint_crossword(puzzle)
    text = write_xd(puzzle)
    again = parse_crossword(text.encode(), "written").puzzle
    assert again == puzzle, f"{puzzle}\n{again}"
    assert write_xd(again) == text
    if puzzle.has_clues and len(data) % 16 == 0:  # the page is slow beside the readers
        play_page(puzzle).encode()


def decorations(data: bytes) -> None:
    read_and_write(f"{samples.XD}## Decorations\n".encode() + data)


def markup(data: bytes) -> None:
    try:
        spans = parse_markup(data.decode(errors="replace"))
        if not any(span.href or span.image for span in spans):
            assert plain_text(parse_markup(write_markup(spans))) == plain_text(spans)
    except BadValue:
        pass


def slots(value: Any) -> list[tuple[Any, Any]]:
    """Every (container, key) in a JSON value."""
    keys = value if isinstance(value, dict) else range(len(value) if type(value) is list else 0)
    return [slot for key in keys for slot in [(value, key), *slots(value[key])]]


def spliced(text: str, chance: random.Random) -> str:
    at = chance.randint(0, len(text))
    return text[:at] + chance.choice(AWKWARD) + text[at + chance.randint(0, 1) :]


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Change one value of a JSON file, so that it stays JSON; splice a token into any other."""
    chance = random.Random(seed)
    try:
        found = slots(root := json.loads(data))
    except (ValueError, RecursionError):
        found = []
    if found and chance.random() < 0.95:
        (holder, key), (other, name) = chance.choice(found), chance.choice(found)
        odd = [None, True, -1, 0, 1, 2, 4, 1.5, 1e400, 10**30, "", [], {}, [[]], [None]]
        text = spliced(str(holder[key]), chance)
        copy = json.loads(json.dumps(other[name]))
        holder[key] = chance.choice([chance.choice(odd), chance.choice(AWKWARD), text, text, copy])
        if chance.random() < 0.1:
            del holder[key]
        return json.dumps(root).encode()[:most]
    if chance.random() < 0.5:
        text = spliced(data.decode(errors="surrogateescape"), chance)
        return text.encode(errors="surrogateescape")[:most]
    return atheris.Mutate(data, most)


def main() -> None:
    if len(sys.argv) < 2 or (target := sys.argv[1]) not in SEEDS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(SEEDS)}")
    given = sys.argv[2:]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS[target]):
            Path(corpus, str(number)).write_bytes(seed.encode() if type(seed) is str else seed)
        inputs = [corpus] if all(argument.startswith("-") for argument in given) else []
        test = {"decorations": decorations, "markup": markup}.get(target, read_and_write)
        atheris.Setup([sys.argv[0], "-timeout=5", *given, *inputs], test, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
