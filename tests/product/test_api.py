import subprocess
import sys

import pytest

import gridpress as api
from support.books import write_book


def test_load_build_and_verify(tmp_path):
    book = write_book(tmp_path / "book", 2)
    plan = api.load(book, api.Options(words=12))
    assert [theme.title for theme in plan.themes] == ["Garden", "Seaside"]
    built = api.build(plan, tmp_path / "out", seed=3)
    assert built.ok and built.pdf == tmp_path / "out/interior.pdf" and built.pages == 8
    assert [len(puzzle.words) for puzzle in built.report.puzzles] == [12, 12]
    assert api.verify(built.pdf, book, options=api.Options(words=12)).ok
    assert {finding.check for finding in api.verify(built.pdf, printer="kdp").findings} == {
        "page-count"
    }


def test_faults_are_exceptions_with_their_problems(tmp_path):
    with pytest.raises(api.GridpressError) as raised:
        api.build(write_book(tmp_path, ["Nothing"]), tmp_path / "out")
    (problem,) = raised.value.problems
    assert "book.toml" in problem.where and "no word list" in problem.message and problem.hint
    with pytest.raises(api.GridpressError, match="PDF"):
        api.verify(tmp_path / "book.toml")


def test_it_builds_from_a_script_with_no_main_guard_and_a_running_event_loop(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import asyncio, gridpress\n"
        "async def main(): print(gridpress.build('book', 'out').pages)\n"
        "asyncio.run(main())\n"
    )
    write_book(tmp_path / "book", 1, 'printer = "kdp"')
    run = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("24\n", "")
