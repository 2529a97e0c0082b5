from decimal import Decimal

import pikepdf
from hypothesis import given
from hypothesis import strategies as st

from gridpress.checks.pdf.tokens import instructions

_NAMES = st.text("aB1#/ (é", min_size=1, max_size=5)
_OPERANDS = st.recursive(
    st.integers(-999, 999).map(lambda n: n / 8) | st.binary(max_size=8) | _NAMES | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_NAMES, inner, max_size=2),
    max_leaves=6,
)


def as_pdf(value):
    match value:
        case str():
            return pikepdf.Name(f"/{value}")
        case bytes():
            return pikepdf.String(value)
        case list():
            return pikepdf.Array(map(as_pdf, value))
        case dict():
            return pikepdf.Dictionary({f"/{key}": as_pdf(item) for key, item in value.items()})
        case float():
            return Decimal(value)
    return value


@given(st.lists(st.tuples(st.sampled_from([b"Tj", b"f*", b"'", b"B"]), st.lists(_OPERANDS))))
def test_what_qpdf_writes_is_read_back(program):
    written = pikepdf.unparse_content_stream(
        [
            (list(map(as_pdf, operands)), pikepdf.Operator(name.decode()))
            for name, operands in program
        ]
    )
    assert list(instructions(written)) == program


@given(
    st.lists(st.sampled_from([*(bytes([b]) for b in b"()<>[]/%\\ 1.-a#\n\xff"), b"BI ", b" ID "]))
)
def test_any_bytes_give_instructions_and_no_error(parts):
    assert all(operator for operator, _ in instructions(b"".join(parts)))


def test_operators_need_no_space_around_them_and_comments_are_passed_over():
    content = b"/F1 9 Tf(a(b)c)Tj% (no) Tj\n[<4 1>-.5<4>]TJ"
    assert list(instructions(content)) == [
        (b"Tf", ["F1", 9]),
        (b"Tj", [b"a(b)c"]),
        (b"TJ", [[b"A", -0.5, b"@"]]),
    ]
