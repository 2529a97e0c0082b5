import pytest

from gridpress.engine.load_plan import load_plan
from gridpress.engine.plan.model import slug
from gridpress.engine.plan.trims import parse_trim
from gridpress.engine.problems import InputError

LEAST = 'title = "Café"\n[[section]]\ntitle = "One"\nthemes = ["Garden"]\n'


def plan(folder, text, encoding="utf-8"):
    (folder / "book.toml").write_bytes(text.encode(encoding))
    return load_plan(folder)


def faults(folder, text):
    with pytest.raises(InputError) as error:
        plan(folder, text)
    return [str(problem).removeprefix(f"{folder}/") for problem in error.value.problems]


def test_a_title_and_one_section_are_enough(tmp_path):
    book = plan(tmp_path, LEAST)
    assert (book.trim.name, book.printer, book.seed, book.contract.words) == ("8.5x11", "", 1, 20)
    assert [(theme.title, theme.difficulty) for theme in book.themes] == [("Garden", "medium")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (LEAST, "utf-8-sig"),
        (LEAST, "utf-16"),
        (LEAST, "cp1252"),
        (LEAST.replace("\n", "\r\n"), "utf-8"),
        (LEAST.replace("\n", "\r"), "utf-8"),
        (LEAST.replace("é", "e\N{COMBINING ACUTE ACCENT}"), "utf-8"),
        (LEAST.replace('"Café"', "“Café”").replace('"Garden"', "‘Garden’"), "utf-8"),
        (LEAST.replace("title", "Title").replace("section", "Section"), "utf-8"),
    ],
)
def test_it_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    assert plan(tmp_path, text, encoding) == plan(tmp_path, LEAST)


def test_all_faults_come_in_one_run_with_their_lines(tmp_path):
    text = (
        f'autor = "A"\ntrim = "huge"\nseed = "x"\n{LEAST}dificulty = "hard"\n[contract]\nwords = 0'
    )
    found = "\n".join(faults(tmp_path, text))
    for line, words in [(1, "autor"), (2, "huge"), (3, "seed"), (8, "dificulty"), (10, "words")]:
        assert f'book.toml:{line}: "{words}"' in found
    assert 'did you mean "author"?' in found and 'did you mean "difficulty"?' in found


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f'{LEAST}printer = "kdp"', "move it above the first [heading]"),
        (f"format = 2\n{LEAST}", "upgrade Gridpress"),
        ('title = "T"', "has no section"),
        (f"```toml\n{LEAST}```", "delete the lines with ```"),
        (LEAST.replace('["Garden"]', '["Garden", "garden!"]'), "would share their word lists"),
        (LEAST.replace('["Garden"]', '["Garden"'), "not valid TOML"),
        (f'font = "../../x.ttf"\n{LEAST}', "outside the book's folder"),
        (f'{LEAST}crosswords = ["/etc/hostname"]', "outside the book's folder"),
        (f'{LEAST}[[waiver]]\ncheck = "list-wrap"', 'has no "reason"'),
        (LEAST.replace('"Garden"', ", ".join(f'"T{n}"' for n in range(5001))), "limit is 5000"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_says_what_to_do(tmp_path, text, says):
    assert says in faults(tmp_path, text)[0]


def test_slugs():
    titles = ["Roller Skating", "Surf's Up!", "R&B / Soul", "Ёлки"]
    assert [slug(title) for title in titles] == ["roller-skating", "surfs-up", "r-b-soul", "ёлки"]


def test_trims():
    sizes = [parse_trim(name) for name in ("6 x 9", "A4", "170x240mm")]
    assert [(t.width, t.height) for t in sizes] == [
        (432, 648),
        (595.276, 841.89),
        (481.89, 680.315),
    ]
    assert parse_trim("1x1") is None
