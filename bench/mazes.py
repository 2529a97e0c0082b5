"""Sweeps mazes against the checks' solver with no browser: `python bench/mazes.py [COUNT]`.

It makes a tenth of the count and then all of it, in every shape and grade, and compares the times.
"""

import gc
import sys
import time
from itertools import cycle, islice, product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from gridpress.engine.plan.model import DIFFICULTIES
from gridpress.engine.shapes import SHAPES
from support.mazes import drafted, findings

SORTS = list(product(("", "round", "", "round", *SHAPES[:1], *SHAPES[2:]), DIFFICULTIES))
SLOWEST = 11  # times as long, for ten times the count


def sweep(count: int) -> tuple[float, int]:
    """CPU seconds, and findings."""
    items = [{"shape": shape, "difficulty": level} for shape, level in islice(cycle(SORTS), count)]
    start = time.process_time()
    found = findings(drafted(*items))
    for finding in found:
        print(f"{finding.check}: {finding.subject}: {finding.message}")
    return time.process_time() - start, len(found)


def main() -> int:
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    gc.set_threshold(50_000)  # as the command line does
    sweep(len(SORTS))  # so that neither run pays for tracing the shapes
    (short, _), (long, wrong) = sweep(count // 10), sweep(count)
    print(f"{count // 10} mazes: {short:.1f} s. {count}: {long:.1f} s, {long / short:.1f} times.")
    print(f"{wrong} findings.")
    return int(bool(wrong) or long > SLOWEST * short)


if __name__ == "__main__":
    sys.exit(main())
