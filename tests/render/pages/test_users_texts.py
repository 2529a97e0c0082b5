"""Markup, labels and signs in what users type."""

import pypdfium2
import pytest

from gridpress.engine.files.markdown import marked_spans
from gridpress.engine.problems import GridpressError
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import check_layout, draft_book
from gridpress.pipeline.sources import load_source
from gridpress.render.pages.front_matter import title_pages
from gridpress.render.pages.page_plan import markdown_pages
from gridpress.render.parts.emphasis import marked_lines
from support.books import prepared, write_book
from support.covers import cover_of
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
    assert (plan.title, plan.subtitle, len(plan.warnings)) == ("Big M*A*S*H", "A fine book", 2)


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
    return texts, len(design.plan.warnings)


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


FULL = "An editor wrapped this paragraph at sixty columns or so, and"


@pytest.mark.parametrize(
    ("markdown", "lines"),
    [
        ("Hello.\n\n<!-- private: price goes up in May -->\n", ["Hello."]),
        ("<!-- one\n\n# two\n---\n-->\nHello <!-- you\ntoo --> there.", ["Hello there."]),
        ("`<!-- a -->` \\<!-- b -->", ["<!-- a --> <!-- b -->"]),
        ("```\n<!-- a -->\n```", ["<!-- a -->"]),
        ("Roses are red,\n*violets*\n✓ blue", ["Roses are red,", "violets", "✓ blue"]),
        (f"{FULL}\nso\nJane", [f"{FULL} so", "Jane"]),
        ("1984. A good year", ["1984. A good year"]),
        ("1984. Good\n\n1990. Better\n1991) Best", ["1984. Good", "1990. Better", "1991) Best"]),
        ("42. That is the answer.", ["42. That is the answer."]),
    ],
)
def test_a_page_is_as_typed_without_its_comments(tmp_path, markdown, lines):
    assert pages_of(tmp_path, markdown)[0] == [lines]


@pytest.mark.parametrize(
    ("markdown", "markers"),
    [
        ("1. a\n1. b\n1. c", ["1.", "2.", "3."]),
        ("3) a\n2) b\n1) c", ["3)", "2)", "1)"]),
        ("1. a\n\nThen\n\n2. b", ["1.", "", "2."]),
        ("999. a\n1000. b", ["999.", "1000."]),
    ],
)
def test_a_lists_numbers_are_as_typed_and_inside_the_margin(tmp_path, markdown, markers):
    design = drafted(tmp_path, top='front_pages = ["p.md"]', files={"p.md": markdown})
    (page,) = markdown_pages(design, back=False)
    parts = page.values["blocks"]
    assert [part.marker for part in parts] == markers
    for part in (part for part in parts if part.marker):
        assert part.indent >= design.fonts["text"].width(part.marker, part.size) + 0.44 * part.size


def test_a_comment_that_is_never_closed_is_refused(tmp_path):
    with pytest.raises(GridpressError, match=r"p\.md:3.*never closed"):
        pages_of(tmp_path / "page", "Hello.\n\n<!-- private")
    with pytest.raises(GridpressError, match="never closed"):
        drafted(tmp_path / "trivia", [{"title": "Farm", "trivia": "Pigs <!-- check"}])


def test_comments_are_left_out_of_short_texts(tmp_path):
    plan = drafted(
        tmp_path,
        [{"title": "Farm", "trivia": "<!-- check --> Pigs *swim*. <!-- really? -->"}],
        top='subtitle = "Fun <!-- ? --> for all"',
        end='[cover]\nback_text = "<!-- write me -->"',
    ).plan
    assert plan.themes[0].trivia == "Pigs *swim*."
    assert (plan.subtitle, plan.cover.back_text) == ("Fun for all", "")


def test_the_title_page_and_the_cover_have_the_lines_that_were_typed(tmp_path):
    back = r"Inside:\n\n- Big *clear*\n* Fun\n \n<!-- x -->\n✓ **Large\n✓ Answers**"
    design = drafted(
        tmp_path / "book",
        0,
        section='puzzles = [{ kind = "maze" }]',
        top='subtitle = "Easy\\nand fun"',
        end=f'[cover]\nback_text = "{back}"',
    )
    assert title_pages(design)[0].values["subtitle"] == ("Easy", "and fun")
    made = cover_of(tmp_path / "book", pages=6, spine=0.02)
    with pypdfium2.PdfDocument(made.pdf) as document:
        lines = [line.strip() for line in document[0].get_textpage().get_text_range().splitlines()]
    assert made.verdict.findings == ()
    assert {"Easy", "and fun", "• Big clear", "• Fun", "✓ Large", "✓ Answers"} <= set(lines)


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
