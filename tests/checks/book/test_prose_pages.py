"""Sound Markdown pages are accounted for, and nothing on them is taken for a puzzle."""

import pytest

from gridpress.checks.runner.verify import verify_pdf
from gridpress.delivery.jobs import make_job
from support.books import print_book, write_book

ROWS = ("ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", "YZABCD", "EFGHIJ")
BLOCK = "  \n".join(" ".join(row) for row in ROWS)
LETTERS = f"""# Alphabet

{BLOCK}

# Contents

Thanks 3

Answer on page 2

---

17

# Puzzle 1

{BLOCK}

Answer on page 9

# Answers

{BLOCK}

Puzzle on page 5
"""
LONG = " ".join(f"Sentence {n} is of a well-known, fluffy office." for n in range(220))
PROSE = f"""# Long

{LONG}

## Again

Again

> A *quoted **line*** with `code` and <https://example.org>.

7. Seven
   - Nested
   -
8. Eight

```
x  = 1
y = 2
```

Straße, naïve… ½ and {"unbroken" * 30}
"""


@pytest.fixture(scope="module", params=["print", "digital"])
def printed(request, tmp_path_factory):
    folder = write_book(
        tmp_path_factory.mktemp("prose") / "book",
        themes=1,
        top='front_pages = ["letters.md", "prose.md"]\nback_pages = ["letters.md"]',
        files={"letters.md": LETTERS, "prose.md": PROSE},
    )
    return folder, print_book(folder, request.param), request.param


def test_the_pages_pass_with_their_sources(printed):
    folder, pdf, edition = printed
    report = verify_pdf(pdf, make_job(folder, edition=edition))
    assert [finding.message for finding in report.findings] == []
    assert [puzzle.title for puzzle in report.puzzles] == ["Garden"]


def test_the_pages_pass_without_their_sources(printed):
    report = verify_pdf(printed[1], make_job(None))
    assert [finding.message for finding in report.findings] == []
    assert ([puzzle.title for puzzle in report.puzzles], report.answers) == (["Garden"], 1)


def test_a_change_deep_in_a_paragraph_of_several_pages_is_found(printed, tmp_path):
    folder, pdf, edition = printed
    changed = write_book(tmp_path, themes=1, files={"letters.md": LETTERS})
    (changed / "book.toml").write_bytes((folder / "book.toml").read_bytes())
    (changed / "prose.md").write_text(PROSE.replace(" 150 ", " 151 "), encoding="utf-8")
    report = verify_pdf(pdf, make_job(changed, edition=edition))
    lacking = [finding.subject for finding in report.findings if finding.check == "text-missing"]
    assert lacking == [LONG.replace(" 150 ", " 151 ")]
