"""Every kind gets its picture, and its trivia's emphasis, from the shared heading."""

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from support.books import POOLS, print_book, write_book
from support.crosswords import described
from support.scrambles import FRUIT, pool

PUZZLES = """puzzles = [
  { kind = "crisscross", title = "Fruit", picture = "🍐", trivia = "A *ripe* one." },
  { kind = "crisscross", title = "Farm", picture = "🐄", trivia = "A **big** one." },
  { kind = "scramble", title = "Music", picture = "🎻", words = 8, trivia = "A _loud_ one." },
  { kind = "sudoku", count = 2, size = 4, per_page = 4, picture = "🐞" },
  { kind = "sudoku", count = 1, size = 4, per_page = 4, picture = "🐢" },
  { kind = "maze", picture = "🐭" },
  { kind = "crossword", file = "corner.xd", picture = "🐟" },
]"""


def test_a_book_of_every_kind_with_pictures_is_proved(tmp_path):
    pools = {
        "fruit": {word: f"{clue or 'Red'} 👩‍🌾" for word, clue in FRUIT.items()},
        "farm": POOLS["Farm"],
        "music": POOLS["Music"],
    }
    files = {f"pools/part-one/{name}.csv": pool(words) for name, words in pools.items()}
    files["corner.xd"] = described().replace("Sixty minutes", "Sixty 🇺🇸 minutes ⏱️ 1️⃣")
    folder = write_book(
        tmp_path / "book", 0, 'style = "children"', "words = 8", section=PUZZLES, files=files
    )
    report = verify_pdf(print_book(folder), job := make_job(folder))
    assert [len(puzzle.texts.pictures) for puzzle in job.expected.puzzles] == [1] * 8
    assert [f"{finding.check}: {finding.message}" for finding in report.findings] == []
