import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpress.engine.kinds.crossword.markup import STYLES, Span, merged, parse_markup, write_markup


def styled(text, *styles, **rest):
    return Span(text, frozenset(styles), **rest)


@pytest.mark.parametrize(("sign", "style"), STYLES.items())
def test_each_style(sign, style):
    assert parse_markup(f"a {{{sign}b{sign}}}") == (Span("a "), styled("b", style))


@pytest.mark.parametrize(
    ("markup", "spans"),
    [
        ("{*a{/b/}*}", [styled("a", "bold"), styled("b", "bold", "italic")]),
        (r"a\b{\\}c", [Span("a\nb\nc")]),
        (r"{\{*a*}\}", [Span("{*a*}")]),
        ("{@a | href: https://b@}", [Span("a", href="https://b")]),
        ("{@a|https://b@}", [Span("a", href="https://b")]),
        ("{!a | src: b.png!}", [Span("a", image="b.png")]),
        ("{!!b.png|a|10|20!}", [Span("a", image="b.png")]),
        ("{#a|#000|#fff#}", [Span("a", colours=("#000", "#fff"))]),
        ("{*open, {braces} and <b>", [Span("{*open, {braces} and <b>")]),
    ],
)
def test_markup(markup, spans):
    assert list(parse_markup(markup)) == spans


@given(
    st.lists(
        st.builds(
            Span, st.text("a {}\\~*/_-^=@!#|\n"), st.frozensets(st.sampled_from([*STYLES.values()]))
        ),
        max_size=4,
    )
)
def test_any_styled_text_is_written_so_that_it_reads_back(spans):
    markup = write_markup(spans)
    assert parse_markup(markup) == merged(spans)
    assert "\n" not in markup and " ~ " not in markup
