import csv
import json
import re
import shlex

import pytest

from support.books import POOLS, prepared, write_book
from support.crosswords import XD

WRAP = ".words li:first-child { width: 3em; white-space: normal; word-break: break-all }"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def report_in(folder):
    return json.loads((folder / "report.json").read_text(encoding="utf-8"))


def grids(book, **options):
    return {puzzle.title: puzzle.rows for puzzle in prepared(book, **options).book.puzzles}


def test_a_book_is_printed_proved_and_summed_up_from_its_pdf(gridpress, tmp_path):
    book = write_book(tmp_path / "small")
    run = gridpress("build", "small")
    assert (run.status, run.err) == (0, "")
    assert "72 entries in 3 pools: 60 used, 12 spare, 0 flagged, 0 unusable." in run.out
    assert "Read 3 of 3 puzzles, 60 words, 3 answers, 8 pages." in run.out
    out = tmp_path / "build/small"
    names = {path.name for path in out.glob("[!.]*")}
    assert names == {"interior.pdf", "report.json", "proof.html", "entries.csv"}
    report = report_in(out)
    assert (report["format"], report["ok"], report["pages"]) == (1, True, 8)
    made = prepared(book).book.puzzles
    for page, (read, puzzle) in enumerate(zip(report["puzzles"], made, strict=True), 5):
        assert (read["kind"], read["page"], read["answer_page"]) == ("wordsearch", page, 8)
        assert (read["title"], tuple(read["grid"])) == (puzzle.title, puzzle.rows)
        assert sorted(read["words"]) == sorted(word.text for word in puzzle.placements)


def test_the_same_sources_and_seed_give_the_same_bytes(gridpress, tmp_path, own_browsers):
    def printed(name, *flags):
        book = write_book(tmp_path / name)
        assert gridpress("build", book, "--no-verify", *flags).status == 0
        return (tmp_path / "build" / name / "interior.pdf").read_bytes()

    assert printed("one") == printed("two") != printed("three", "--seed", 2)


def test_editing_one_pool_or_adding_a_theme_leaves_the_other_puzzles_alone(tmp_path):
    before = grids(write_book(tmp_path / "before"))
    pools = {"Seaside": POOLS["Seaside"][4:]}
    themes = ["Farm", "Garden", "Seaside", "Kitchen"]
    after = grids(write_book(tmp_path / "after", themes, pools=pools))
    assert [title for title in before if before[title] != after[title]] == ["Seaside"]


def test_a_book_that_fails_never_replaces_a_good_one(gridpress, tmp_path):
    book, out = write_book(tmp_path / "book"), tmp_path / "build/book"
    gridpress("build", book)
    good = (out / "interior.pdf").read_bytes()
    (book / "style.css").write_text(WRAP)
    run = gridpress("build", book, "--quiet")
    assert run.status == 1 and "list-wrap" in run.out and "interior.rejected.pdf" in run.out
    assert (out / "interior.pdf").read_bytes() == good and not report_in(out)["ok"]
    (book / "style.css").unlink()
    assert gridpress("build", book, "--quiet").text == ""
    assert not (out / "interior.rejected.pdf").exists()


def test_an_unverified_build_leaves_no_older_report_to_vouch_for_it(gridpress, tmp_path):
    book = write_book(tmp_path / "book", 1)
    gridpress("build", book)
    assert "not verified" in gridpress("build", book, "--no-verify").out
    shown = {path.name for path in tmp_path.glob("build/book/[!.]*")}
    assert shown == {"interior.pdf", "entries.csv"}


def test_flagged_entries_are_held_back_counted_and_placed(gridpress, tmp_path):
    pools = {"Garden": [*POOLS["Garden"][:20], "wasp,flag,=1+1", "slug,FLAG"]}
    run = gridpress("build", write_book(tmp_path / "book", 1, pools=pools))
    assert "20 used, 0 spare, 2 flagged" in run.out and "garden.csv:22, garden.csv:23" in run.out
    assert "WASP" not in report_in(tmp_path / "build/book")["puzzles"][0]["words"]
    with (tmp_path / "build/book/entries.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 22 and not any(cell[:1] == "=" for row in rows for cell in row.values())


def test_one_list_prints_as_its_puzzle_and_its_answer(gridpress, tmp_path):
    (tmp_path / "sports.txt").write_text("cat\nball\nbaseball\nice cream\nT-Rex\no'clock\n")
    run = gridpress("build", "sports.txt", "--words", "all")
    assert run.status == 0 and "1 theme, 6 words" in run.out and "are relaxed" in run.out
    report = report_in(tmp_path / "build/sports")
    assert report["pages"] == 2 and report["puzzles"][0]["title"] == "Sports"
    words = {word.replace("’", "'") for word in report["puzzles"][0]["words"]}
    assert words == {"CAT", "BALL", "BASEBALL", "ICE CREAM", "T-REX", "O'CLOCK"}


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("cat\ndog\nhorse\n", "--words all"),
        ("\n".join(POOLS["Garden"] + POOLS["Farm"] + ["ox"]), "--skip-unusable"),
        ("кошка\nсобака\nлошадь\nкорова\n", "--language ru --words all"),
    ],
)
def test_a_list_that_cannot_be_printed_gets_a_command_that_works(gridpress, tmp_path, text, flags):
    (tmp_path / "my list.txt").write_text(text, encoding="utf-8")
    run = gridpress("build", "my list.txt")
    command = re.search(r"^ +gridpress (build .*)$", run.err, re.M)[1]
    assert run.status == 1 and command == f"build 'my list.txt' {flags}"
    assert gridpress(*shlex.split(command)).status == 0


def test_short_themes_are_left_out_only_when_asked_and_are_listed(gridpress, tmp_path):
    book = write_book(tmp_path / "book", 2, pools={"Seaside": POOLS["Seaside"][:17]})
    run = gridpress("build", book)
    assert run.status == 1 and "3 more" in run.err and not (tmp_path / "build").exists()
    run = gridpress("build", book, "--skip-short-themes")
    assert run.status == 0 and "list-short" in run.out and "Passed: 1 warning." in run.out


def test_one_crossword_prints_by_itself(gridpress, tmp_path):
    (tmp_path / "ring.xd").write_text(XD)
    assert gridpress("build", "ring.xd").status == 0
    (puzzle,) = report_in(tmp_path / "build/ring")["puzzles"]
    assert (puzzle["kind"], puzzle["page"], puzzle["answer_page"]) == ("crossword", 1, 2)
    assert puzzle["grid"] == ["...", ".#.", "..."] and "3-Across: Route" in puzzle["words"]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["nowhere"], "nowhere: does not exist"),
        (["book", "--trim", "huge"], "not a page size"),
        (["book", "--edition", "digitl"], 'did you mean "digital"'),
        (["book", "--words", "0"], "--words"),
        (["book", "--layout", "rows"], "this is a book"),
    ],
)
def test_a_call_that_cannot_be_used_is_status_2(gridpress, tmp_path, arguments, says):
    write_book(tmp_path / "book")
    run = gridpress("build", *arguments)
    assert run.status == 2 and says in run.err and "Hint:" in run.err


def test_a_file_named_for_its_language_is_offered_that_language(gridpress, tmp_path):
    (tmp_path / "animales-es.txt").write_text("araña\nratón\ncaballo\n", encoding="utf-8")
    assert gridpress("build", "animales-es.txt").err.endswith("--language es --words all\n")
    run = gridpress("lint", "animales-es.txt", "--words", "all")
    assert "seem to be Spanish" in run.out and "give --language es" in run.out
    (tmp_path / "fix-it.txt").write_text("glue\ntape\nnail\n")
    assert gridpress("build", "fix-it.txt").err.endswith("--words all\n")


def test_a_list_in_another_script_is_refused_by_name_in_a_few_lines(gridpress, tmp_path):
    words = [first + second + "ان" for first in "بتجدر" for second in "سعفقكلمن"]
    (tmp_path / "list.txt").write_text("\n".join(words), encoding="utf-8")
    run = gridpress("build", "list.txt")
    assert run.status == 1 and "Arabic script" in run.err and "39 more entries" in run.err
    assert len(run.err.splitlines()) < 8


def test_a_first_word_that_is_taken_for_a_header_is_not_lost_in_silence(gridpress, tmp_path):
    (tmp_path / "wor.txt").write_text("word\nworld\nwork\nworm\n")
    assert 'wor.txt:1: "word" was read as a header' in gridpress("lint", "wor.txt").out


def test_entries_with_any_punctuation_are_read_back_whole(gridpress, tmp_path):
    entries = [
        "why - for the reason that",
        "pal: a friend of mine own",
        "and/or",
        "Korea, South",
        "(re)do",
        "Q&A",
        "Mr. & Mrs.",
        "up | down",
        "red, white, blue",
        "wait...",
        "-ing",
        "what?!",
        "a) tick",
        "see * note",
    ]
    book = write_book(tmp_path / "b", ["Odd"], contract='words = "all"')
    (book / "pools/part-one").mkdir(parents=True)
    (book / "pools/part-one/odd.csv").write_text("word\n" + "".join(f'"{e}"\n' for e in entries))
    with (book / "book.toml").open("a") as plan:
        plan.write('[[waiver]]\ncheck = "entry-annotated"\nreason = "odd on purpose"\n')
    run = gridpress("build", book, "--quiet")
    assert (run.status, run.text) == (0, "")
    assert len(report_in(tmp_path / "build/b")["puzzles"][0]["words"]) == len(entries)


def test_a_lower_case_list_keeps_its_accents(gridpress, tmp_path):
    words = ["θάλασσα", "ήλιος", "ψάρι", "προϊόν"]
    top, pools = 'language = "el"\nlower_case = true', {"Sea": ["Θάλασσα", *words[1:]]}
    book = write_book(tmp_path / "b", ["Sea"], top, 'words = "all"', pools=pools)
    assert gridpress("freeze", book).status == gridpress("build", book).status == 0
    assert set(report_in(tmp_path / "build/b")["puzzles"][0]["words"]) == set(words)
