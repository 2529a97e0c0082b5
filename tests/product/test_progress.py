import io

from gridpress.cli.progress_line import ProgressLine
from gridpress.engine.progress import listening
from support.books import prepared, write_book


def shown(folder, seconds_a_look):
    stream, clock = (
        io.StringIO(),
        iter(range(0, 10**6, seconds_a_look) if seconds_a_look else [0] * 99),
    )
    with listening(ProgressLine(stream, clock.__next__)):
        prepared(folder)
    return stream.getvalue().splitlines()


def test_long_work_shows_its_progress_and_short_work_does_not(tmp_path):
    folder = write_book(tmp_path / "book", contract="words = 8")
    assert shown(folder, 0) == []
    stages = "Reading word lists", "Choosing words", "Making puzzles"
    assert {f"{stage}: 2 of 3" for stage in stages} <= set(shown(folder, 6))
