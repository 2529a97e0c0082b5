"""What Gridpress is timed against, each run as a process of its own: `baselines.py NAME ...`."""

import json
import sys
import time
from pathlib import Path


def peer(lists: str, out: str) -> None:
    """word-search-generator: the same lists, each saved with its solution."""
    from word_search_generator import WordSearch

    started, words = time.perf_counter(), json.loads(Path(lists).read_text(encoding="utf-8"))
    puzzles = [WordSearch(", ".join(entries), level=3, size=17) for entries in words]
    print(json.dumps({"generation": time.perf_counter() - started}))
    for number, puzzle in enumerate(puzzles):
        puzzle.save(Path(out, f"{number}.pdf"), solution=True)


def floor(browser: str, out: str) -> None:
    """Playwright alone, printing 172 light pages: a heading and 17 rows of letters."""
    from playwright.sync_api import sync_playwright

    xs = " ".join(str(40 * column) for column in range(17))
    rows = "".join(f'<text x="{xs}" y="{40 * n}">ABCDEFGHIJKLMNOPQ</text>' for n in range(1, 18))
    page = (
        f'<div style="break-after:page"><h1>Title</h1><svg width=700 height=700>{rows}</svg></div>'
    )
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=browser).new_page()
        tab.set_content(page * 172)
        tab.pdf(path=Path(out, "floor.pdf"))


def plain_read(pdf: str) -> None:
    """One pdfplumber pass over every page's characters."""
    import pdfplumber

    with pdfplumber.open(pdf) as opened:
        for page in opened.pages:
            assert page.chars is not None
            page.close()


if __name__ == "__main__":
    {"peer": peer, "floor": floor, "plain-read": plain_read}[sys.argv[1]](*sys.argv[2:])
