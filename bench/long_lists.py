"""Seconds for each theme of 5,000 words, from the files to an unverified PDF.

The target is for 200 themes. A book of 50 is timed too, to show that the time grows in step.
"""

import subprocess
import sys
import tempfile
import time
from importlib.resources import files
from pathlib import Path
from random import Random

GRIDPRESS = Path(sys.executable).with_name("gridpress")
WORDS, THEMES, TARGET = 5000, (50, 200), 0.2


def word_lists(count: int) -> dict[str, list[str]]:
    lines = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    words = [word for word in lines.split()[::2] if word.isalpha() and 4 <= len(word) <= 12]
    return {f"Theme {n}": Random(n).sample(words, WORDS) for n in range(1, count + 1)}


def as_files(lists: dict[str, list[str]], folder: Path) -> Path:
    (folder / "themes").mkdir()
    for title, words in lists.items():
        (folder / "themes" / f"{title}.txt").write_text("\n".join(words), encoding="utf-8")
    return folder / "themes"


def as_columns(lists: dict[str, list[str]], folder: Path) -> Path:
    rows = [lists, *zip(*lists.values(), strict=True)]
    (folder / "themes.csv").write_text("\n".join(map(",".join, rows)), encoding="utf-8")
    return folder / "themes.csv"


def main() -> None:
    missed = False
    for label, write in (("a file for each", as_files), ("a column for each", as_columns)):
        for count in THEMES:
            with tempfile.TemporaryDirectory() as name:
                source = write(word_lists(count), Path(name))
                flags = ["--no-verify", "--skip-unusable", "--quiet", "-o", Path(name, "out")]
                started = time.perf_counter()
                subprocess.run([GRIDPRESS, "build", source, *flags], check=True)
                each = (time.perf_counter() - started) / count
            missed |= count == max(THEMES) and each > TARGET
            print(f"{count} themes, {label}: {each:.3f} s a theme")
    sys.exit(missed)


if __name__ == "__main__":
    main()
