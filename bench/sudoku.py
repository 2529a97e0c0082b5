"""CPU for each hard sudoku, beside other generators: `sudoku.py PEER_VENV`. Run by `nox -s bench`.

Each program runs as a whole process, once for a few puzzles and once for more. The difference
leaves out its start.
"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import psutil

TARGET = 0.25  # of namishu-sudoku
OURS = """
import sys, gridpress
from gridpress.pipeline.prepare import prepare
item = {"kind": "sudoku", "count": int(sys.argv[1]), "difficulty": "hard"}
prepare(gridpress.load({"title": "Bench", "section": [{"title": "Hard", "puzzles": [item]}]}))
"""

Command = Callable[[int], list[object]]


def cpu(command: list[object]) -> float:
    """With that of any process which it starts."""
    before = psutil.Process().cpu_times()
    subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, check=True)
    after = psutil.Process().cpu_times()
    return sum(after[2:4]) - sum(before[2:4])  # the children's


def each(command: Command, few: int, more: int) -> float:
    return (cpu(command(more)) - cpu(command(few))) / (more - few)


def main(peer: Path, scratch: Path) -> int:
    ours = each(lambda count: [sys.executable, "-c", OURS, count], 2, 102)
    print(f"Gridpress: {ours:.3f} s of CPU for each hard sudoku")
    namishu = [peer / "bin/namishu-sudoku", "--level", "hard", "--seed", 1, "-o", scratch / "n.pdf"]
    theirs = each(lambda count: [*namishu, "--pages", count // 2], 2, 10)
    print(f"namishu-sudoku: {theirs:.3f} s; ratio {ours / theirs:.2f}, and at most {TARGET} is due")
    # At the levels whose steps are nearest to those of our "hard".
    others: dict[str, Command] = {
        "qqwing": lambda count: [
            "--generate",
            count,
            "--difficulty",
            "intermediate",
            "--symmetry",
            "rotate180",
        ],
        "sgt-solo": lambda count: ["--generate", count, "3x3di"],
    }
    for name, flags in others.items():
        if program := shutil.which(name) or shutil.which(name, path="/usr/games"):
            seconds = each(lambda count, p=program, f=flags: [p, *f(count)], 2, 102)
            print(f"{name}: {seconds:.3f} s; ratio {ours / seconds:.1f}")
        else:
            print(f"{name} is not installed.")
    return int(ours > TARGET * theirs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(sys.argv[1]), Path(folder)))
