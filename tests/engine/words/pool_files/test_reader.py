import pytest

from gridpress.engine.problems import InputError
from gridpress.engine.words.pool_files.reader import read_pool
from support.wordfiles import SAVES, save

POOL = "word,confidence,note\nIce Cream,high,\nO'Clock,flag,Café time\nT-Rex,medium,\n"
ENTRIES = [("Ice Cream", "high", ""), ("O'Clock", "flag", "Café time"), ("T-Rex", "medium", "")]
SAME = [
    *(encode(POOL) for encode in SAVES.values()),
    *(POOL.replace(",", other) for other in (";", "\t", " , ")),
    POOL.replace("\n", ",,\n"),
    POOL.replace("\n", "\n,,\n\n"),
    POOL.replace("-", "‑").replace("Ice ", "Ice \xa0"),
    POOL.replace("Ice Cream", "“Ice Cream”").replace("high", ""),
    POOL.replace("word,confidence", " WORD ,Confidence ").replace("flag", " Flag"),
    POOL.replace("Ice", "1. Ice").replace("O'", "2. O'").replace("T-", "3) T-"),
    POOL.partition("\n")[2],
    f"Word list, 1970s\n\n{POOL}",
    f"sep=,\n# Exported today\n{POOL}",
    "note,by,word,confidence\n,me,Ice Cream\nCafé time,me,O'Clock,flag\n,,T-Rex,medium\n",
]


def entries(path):
    return [(row.text, row.confidence, row.note) for row in read_pool(path)]


@pytest.mark.parametrize("content", SAME)
def test_a_pool_reads_the_same_however_it_was_saved(tmp_path, content):
    assert entries(save(tmp_path / "a.csv", content)) == ENTRIES


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.txt", "# a comment\nEarth, Wind & Fire\n\n- Abba\n", ["Earth, Wind & Fire", "Abba"]),
        ("a.txt", "Word\nExcel\n", ["Word", "Excel"]),
        ("a.txt", "1.\tWord\n2.\tExcel\n", ["Word", "Excel"]),
        ("a.csv", "Excel\nAccess\nWord\nTeams\n", ["Excel", "Access", "Word", "Teams"]),
        ("a.csv", "Bands\n\nWord\nEarth, Wind & Fire\nAbba\n", ["Earth, Wind & Fire", "Abba"]),
        ("a.csv", "word,confidence\nWord,high\nName,high\n", ["Word", "Name"]),
        ("a.csv", "Word,high\nConfidence,high\n", ["Word", "Confidence"]),
        ("a.csv", "id,value\nFR,France\n", ["France"]),
        ("a.csv", "word\n", []),
        ("a.csv", "", []),
    ],
)
def test_entries_and_headers_are_told_apart(tmp_path, name, text, words):
    assert [row.text for row in read_pool(save(tmp_path / name, text))] == words


def test_one_flag_among_bare_words_is_a_flag(tmp_path):
    path = save(tmp_path / "a.csv", "Abba\nChic\nQueen,flag,too late, surely\nSlade\n")
    assert entries(path)[2] == ("Queen", "flag", "too late, surely")
    assert read_pool(path)[2].where == f"{path}:3"


def test_all_problems_come_at_once_with_their_lines(tmp_path):
    path = save(tmp_path / "a.csv", "word,confidence\nAbba,hihg\n,flag\nChic,high,x\nToto,low\n")
    with pytest.raises(InputError) as refused:
        read_pool(path)
    assert [problem.where[-2:] for problem in refused.value.problems] == [":2", ":3", ":4", ":5"]
    assert refused.value.problems[0].hint == 'did you mean "high"?'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word,confidance\nAbba,high\n", 'name it "confidence"'),
        ("word,status\nAbba,flag\n", 'name it "confidence"'),
        ("word\nAbba,flag\n", 'name it "confidence"'),
        ("wrod,confidence\nAbba,high\n", "has no word column"),
        ("word,Word,note\nAbba,Chic,\n", "two word columns"),
        ('word,confidence,note\nAbba,high,"oops\nChic,flag,\nToto,high,12"\n', "swallows"),
    ],
)
def test_a_pool_that_would_lose_flags_or_words_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_pool(save(tmp_path / "a.csv", text))
