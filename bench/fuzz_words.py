"""Fuzz the readers of word files, pools and book.toml with atheris.

    python bench/fuzz_words.py csv -max_total_time=60

The first argument is a target; the rest go to libFuzzer. Any input must give a result or our own
error, within five seconds.
"""

import random
import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["gridpress"]):
    from gridpress.engine.load_plan import load_plan
    from gridpress.engine.problems import GridpressError
    from gridpress.engine.words.pool_files.reader import read_pool
    from gridpress.importers.wordfiles.model import LAYOUTS
    from gridpress.importers.wordfiles.reader import read_word_file

PLAN = Path(__file__).parent.parent / "books/children/book.toml"
SEEDS = {
    "csv": [
        'My words\n\nTheme;Word;Confidence\nSea;"Crab, red";flag\nSea;Tide;\nFarm;Goat;high\n',
        "Sea,Farm,Sky\ncrab,goat,star\ntide,barn,\n1. pier,,moon\n",
        "Sea\tcrab\ttide\tpier\tdune\tgull\nFarm\tgoat\tbarn\tsilo\tcalf\tpony\n",
        "sep=;\nid;value\nAD;Andorra\nES;España\n",
    ],
    "txt": ["# Sea\n- crab\n- ice cream\n\nFarm:\n1) goat\n2) T-Rex\n", "cat, dog, o’clock\n"],
    "json": ['{"title": "A", "puzzles": [{"title": "B", "words": ["c", {"word": "d"}]}]}'],
    "pool": ['word,confidence,note\ncrab,high,\n"ice cream",flag,"a\nb"\n', "crab\ntide\n"],
    "plan": [
        PLAN.read_text(encoding="utf-8") + '[[waiver]]\ncheck = "a"\nreason = "b"\npage = 3\n'
    ],
}
AWKWARD = (
    *(
        "\n",
        "\r",
        "\x85",
        "\u2028",
        "\xa0",
        "\u0301",
        "\ufeff",
        "ß",
        "İ",
        "²",
        "٣",
        "\\ud800",
        "\0",
    ),
    *(",", ";", "\t", '"', "“", ":", "#", "word", "theme", "flag", "null", "[]", "{}", "1e999"),
)


def read(target: str, folder: Path, data: bytes) -> None:
    path = folder / {"plan": "book.toml", "pool": "pool.csv"}.get(target, f"words.{target}")
    path.write_bytes(data)
    with suppress(GridpressError):
        if target == "plan":
            load_plan(folder)
        elif target == "pool":
            assert all(row.text.encode() for row in read_pool(path))
        else:
            layouts = [None] * 5 + list(LAYOUTS)
            lists = read_word_file(path, layouts[len(data) % len(layouts)]).lists
            assert all(one.title.encode() and one.rows for one in lists)
            assert all(row.text.encode() for one in lists for row in one.rows)


def mutate(data: bytes, most: int, seed: int) -> bytes:
    chance = random.Random(seed)
    if chance.random() < 0.5:
        return atheris.Mutate(data, most)
    at = chance.randint(0, len(data))
    return (data[:at] + chance.choice(AWKWARD).encode() + data[at + chance.randint(0, 2) :])[:most]


def main() -> None:
    if len(sys.argv) < 2 or (target := sys.argv[1]) not in SEEDS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(SEEDS)}")
    given = sys.argv[2:]
    with tempfile.TemporaryDirectory() as corpus, tempfile.TemporaryDirectory() as folder:
        for number, seed in enumerate(SEEDS[target]):
            Path(corpus, str(number)).write_bytes(seed.encode())
        inputs = [corpus] if all(argument.startswith("-") for argument in given) else []
        test = partial(read, target, Path(folder))
        atheris.Setup([sys.argv[0], "-timeout=5", *given, *inputs], test, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
