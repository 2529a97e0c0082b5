from pathlib import Path

ROOT = Path(__file__).parents[2]


def lines_in(folder):
    return sum(len(path.read_bytes().splitlines()) for path in (ROOT / folder).rglob("*.py"))


def test_the_engine_and_the_renderer_together_are_smaller_than_the_checks():
    assert lines_in("engine") + lines_in("render") < lines_in("checks")
