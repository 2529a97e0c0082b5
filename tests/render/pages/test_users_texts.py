"""Markup, labels and signs in what users type."""

import pypdfium2
import pytest

from gridpress.engine.files.markdown import marked_spans
from gridpress.engine.problems import GridpressError
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import check_layout, draft_book
from gridpress.pipeline.sources import load_source
from gridpress.render.pages.emphasis import marked_lines
from gridpress.render.pages.front_matter import title_pages
from gridpress.render.pages.page_plan import markdown_pages
from support.books import prepared, write_book
from support.sweep import failures


def drafted(folder, themes=1, **options):
    draft = draft_book(load_source(write_book(folder, themes, **options), Options()))
    check_layout(draft)
    draft.faults.raise_errors()
    return draft.design


@pytest.mark.parametrize(
    "text",
    ["M*A*S*H", "5 * 3 * 2", "2*3*4", "a_b_c", "*NSYNC", "___ing the b___", "Yes* and no*", "<b>"],
)
def test_a_literal_star_or_underscore_stays(text):
    assert marked_spans(text) and "".join(span.text for span in marked_spans(text)) == text
    assert not any(span.italic or span.bold for span in marked_spans(text))


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("_a_ **b**", [("a", True, False), (" ", False, False), ("b", False, True)]),
        ("***a***", [("a", True, True)]),
        ("**un**done", [("un", False, True), ("done", False, False)]),
        ("*M*A*S*H*", [("M*A*S*H", True, False)]),
        (r"\*a\* `b`", [("*a* ", False, False), ("b", False, False)]),
    ],
)
def test_emphasis_is_read(text, spans):
    assert list(marked_spans(text)) == spans


def test_emphasis_stands_upright_in_italics_and_the_text_is_escaped(tmp_path):
    (line,) = marked_lines(drafted(tmp_path), "<i> *b*", "italic", 10)
    assert line == "<i> b"
    assert line.__html__() == '<span class="italic">&lt;i&gt; </span><span class="text">b</span>'


def test_a_titles_markup_is_left_out_with_a_note(tmp_path):
    plan = drafted(tmp_path, title="**Big** M*A*S*H", top='subtitle = "A _fine_ book"').plan
    assert (plan.title, plan.subtitle, len(plan.notes)) == ("Big M*A*S*H", "A fine book", 2)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"themes": [{"title": "Farm", "trivia": "A ~~pig~~ goat"}]}, "struck-out"),
        ({"themes": ["[Farm](Farm)"]}, "has Markdown"),
        ({"themes": [{"title": "Farm", "message": "Rock & roll = $"}]}, "contains & and = and \\$"),
        ({"themes": [{"title": "Farm", "message": "I ♥ you"}]}, "contains ♥"),
        ({"top": 'isbn = "ISBN 978-0-306-40615-9"'}, "mistyped digit"),
        ({"top": 'isbn = "0-306-40615-3"'}, "mistyped digit"),
        ({"top": 'isbn = "978-0-306-4061"'}, "ISBN"),
        (
            {"top": f'trim = "5.5x8.5"\nsubtitle = "{"Puzzles for all. " * 45}"'},
            '"subtitle" is too',
        ),
    ],
)
def test_what_would_mislead_is_refused_before_printing(tmp_path, options, says):
    with pytest.raises(GridpressError, match=says):
        drafted(tmp_path, **options)


def test_a_message_may_have_a_sentences_punctuation(tmp_path):
    message = "“Don't stop—go on, (now)!”"
    plan = drafted(tmp_path, [{"title": "Farm", "message": message}]).plan
    assert plan.themes[0].message == message


@pytest.mark.parametrize(
    ("isbn", "year", "number"),
    [
        ("ISBN 978-0-306-40615-7", "© 2026", "978-0-306-40615-7"),
        ("isbn-13: 9780306406157", "Copyright (c) 2026", "9780306406157"),
        ("ISBN-10 080442957X", "2026", "080442957X"),
    ],
)
def test_labels_print_once(tmp_path, isbn, year, number):
    back = title_pages(drafted(tmp_path, top=f'isbn = "{isbn}"\nyear = "{year}"'))[1]
    assert {(f"ISBN {number}",), ("Copyright © 2026 Gridpress",)} <= set(back.values["notices"])


def pages_of(folder, markdown):
    design = drafted(folder, top='front_pages = ["p.md"]', files={"p.md": markdown})
    parts = (page.values["blocks"] for page in markdown_pages(design, back=False))
    texts = [["".join(r.text for r in line) for p in page for line in p.lines] for page in parts]
    return texts, len(design.plan.notes)


@pytest.mark.parametrize(
    ("markdown", "pages", "notes"),
    [
        ("---\ntitle: Hi\ntags:\n  - a\n---\n\nHello.", [["Hello."]], 1),
        ("---\r\ntitle: Hi\r\n...\r\nHello.", [["Hello."]], 1),
        ("---\n\nNote: one\n\n---\n\nTwo", [["Note: one"], ["Two"]], 0),
        ("One\n\n___\n\nTwo", [["One"], ["Two"]], 0),
    ],
)
def test_only_a_yaml_header_is_left_out(tmp_path, markdown, pages, notes):
    assert pages_of(tmp_path, markdown) == (pages, notes)


def test_underscores_are_lines_to_write_on(tmp_path):
    ((alone, name, age, long),), _ = pages_of(
        tmp_path, f"_____\n\nName: ____\nAge: ____\n\n{'_' * 300}"
    )
    assert [line.rstrip("_") for line in (alone, name, age, long)] == ["", "Name: ", "Age: ", ""]
    assert len(alone) == len(long) > 50


CLUED = """word,clue
madrid,Home of the *Prado*
banana,A monkey's **favorite**
apple,An ___ a day
sitcom,M*A*S*H was one
"""


@pytest.mark.parametrize("kind", ["wordsearch", "scramble", "crisscross"])
def test_a_clue_s_markup_is_left_out_with_a_warning(tmp_path, kind):
    (path := tmp_path / "a.csv").write_text(CLUED, "utf-8")
    ready = prepared(path, kind=kind, words="all")
    pdf = tmp_path / "a.pdf"
    assert failures(ready, pdf) == []
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[0].get_textpage().get_text_range()
    assert "M*A*S*H" in text and text.count("*") == 3
    (warning,) = (one for one in ready.draft.faults.warnings if "emphasis" in one.message)
    assert '"Home of the Prado"' in warning.message and "1 other" in warning.message
