"""How soon the editor shows a change, in seconds: `redraw.py [BOOK...]`.

Each change is sent to a real editor, on a copy of the book, once the last has had its verdict.
The time runs until the page in view, that of the first puzzle, is up to date and its picture
fetched. "CPU" is that of the editor and its browser meanwhile, which a busy machine changes less.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

import psutil

Json = dict[str, Any]
LONG_BOOKS = {
    "200-sudokus": 'kind = "sudoku", count = 200, per_page = 2, difficulty = "hard"',
    "100-mazes": 'kind = "maze", count = 100',
}


def _changes(book: Json) -> dict[str, Json]:
    now = {one["key"]: one.get("value") for group in book["groups"] for one in group["controls"]}
    return {
        "publisher": {"publisher": "A Press"},
        "style": {"style": "classic" if now["style"] == "modern" else "modern"},
        "trim": {"trim": "8.5x11" if now["trim"] not in (None, "8.5x11") else "8.5x11.5"},
        "seed": {"seed": 7},
    }


def _cpu(process: psutil.Process) -> float:
    seconds = 0.0
    for one in (process, *process.children(recursive=True)):
        with suppress(psutil.Error):
            seconds += sum(one.cpu_times()[:4])
    return seconds


def _measure(address: str, editor: psutil.Process) -> Iterator[str]:
    def fetch(path: str, body: Json | None = None) -> bytes:
        data = json.dumps(body).encode() if body else None
        with urlopen(Request(address + path, data, {"Content-Type": "application/json"})) as answer:
            return bytes(answer.read())

    def wait(revision: str, is_ready: Callable[[Json], bool]) -> Json:
        state: Json = {"version": -1}
        while not (state.get("revision") == revision and is_ready(state)):
            state = json.loads(fetch(f"state?after={state['version']}"))
        return state

    def is_settled(state: Json) -> bool:
        return state["status"] != "working" and not state.get("trying")

    def is_drawn(state: Json) -> bool:
        is_new = state["changed"] or state["first_look"]
        return is_settled(state) or (is_new and not state["pages"][page - 1]["waiting"])

    book = json.loads(fetch("api/editor"))["book"]
    page = wait(book["revision"], is_settled)["puzzle_pages"][0]
    fetch(f"in-view/{page}")
    for name, keys in _changes(book).items():
        time.sleep(1)  # as a user would look at it
        began, used = time.perf_counter(), _cpu(editor)
        asked = {"revision": book["revision"], "action": "set_keys", "details": {"keys": keys}}
        book = json.loads(fetch("api/change", asked))["book"]
        state = wait(book["revision"], is_drawn)
        fetch(f"pages/{state['pages'][page - 1]['picture']}")
        took = f"{time.perf_counter() - began:.1f} ({_cpu(editor) - used:.1f} CPU)"
        yield f"{name} {took} refused" if state["status"] == "broken" else f"{name} {took}"
        wait(book["revision"], is_settled)


def _copy(source: Path, scratch: Path) -> Path:
    if keys := LONG_BOOKS.get(str(source)):
        section = f'[[section]]\ntitle = "All"\npuzzles = [{{ {keys} }}]\n'
        (scratch / "book.toml").write_text(f'title = "A Long Book"\nprinter = "kdp"\n{section}')
        return scratch
    return shutil.copytree(source, scratch / source.name)


for source in map(Path, sys.argv[1:] or [*sorted(map(str, Path("books").iterdir())), *LONG_BOOKS]):
    with tempfile.TemporaryDirectory() as scratch:
        copy = _copy(source, Path(scratch))
        command = [sys.executable, "-m", "gridpress", "edit", str(copy), "--port=0", "--no-open"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = re.findall(r"http://\S+", server.stdout.readline())[0]
                print(f"{source.name}:", ", ".join(_measure(address, psutil.Process(server.pid))))
            finally:
                server.terminate()
