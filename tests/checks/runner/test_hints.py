import ast
import pickle
import re
from pathlib import Path

from gridpress.checks.model import hints
from gridpress.checks.model.hints import REBUILD, DesignHint, fitted


def test_a_hint_names_only_the_files_that_the_book_has():
    assert fitted(REBUILD, (), True) == REBUILD
    assert fitted("shorten it.", (), True) == "shorten it."
    assert fitted("approve it.", ("style.css",), False) == "approve it."
    assert "own templates for" in fitted(REBUILD, ("templates",), False)
    assert "own style.css and templates" in fitted("shorten it.", ("style.css", "templates"), True)


def test_a_hint_comes_whole_from_a_worker():
    hint = pickle.loads(pickle.dumps(DesignHint("plain.", "see {own}.")))
    assert (hint, fitted(hint, ("style.css",), False)) == (
        "plain.",
        "see the book's own style.css.",
    )


def test_no_check_speaks_of_css_that_the_book_may_lack():
    for path in Path(hints.__file__).parents[1].rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in set(nodes) - docstrings:
            if isinstance(node, ast.Constant):
                assert not re.search(r"\bCSS\b| style\.css|own templates", str(node.value)), path
