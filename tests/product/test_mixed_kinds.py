import gridpress as api
from support.books import POOLS, prepared, write_book
from support.crosswords import XD

PUZZLES = """puzzles = [
  { kind = "wordsearch", title = "Garden" },
  { kind = "crossword", file = "ring.xd" },
  { kind = "wordsearch", title = "Farm", difficulty = "easy" },
]"""


def test_alternating_kinds_freeze_build_verify_and_go_stale(gridpress, tmp_path):
    files = {
        f"pools/part-one/{name.lower()}.txt": "\n".join(POOLS[name]) for name in ("Garden", "Farm")
    }
    book = write_book(tmp_path / "book", 0, section=PUZZLES, files=files | {"ring.xd": XD})
    made = prepared(book).book.puzzles
    assert gridpress("freeze", book).status == 0
    assert prepared(book, seed=9).book.puzzles[2].rows == made[2].rows
    built = api.build(book, tmp_path / "out")
    assert built.ok and built.report.findings == ()
    assert [one.kind for one in built.report.puzzles] == ["wordsearch", "crossword", "wordsearch"]

    (book / "ring.xd").write_text(XD.replace("Route", "Path"), encoding="utf-8")
    kept = (word for word in POOLS["Farm"] if word.upper() != made[2].placements[0].text)
    (book / "pools/part-one/farm.txt").write_text("\n".join(kept), encoding="utf-8")
    run = gridpress("lint", book)
    assert run.status and "its file has changed" in run.err
    assert "Farm" in run.err and "Garden" not in run.err
