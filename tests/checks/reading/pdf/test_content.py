"""The fast way of splitting a content stream gives what pdfminer's parser gives."""

import pikepdf
from hypothesis import given, settings
from hypothesis import strategies as st

from gallery.harness import SOUND
from gridpress.checks.reading.pdf import content

PLAIN = ["1", "-20", "0.5", "-.25", "3.", "re", "T*", "TJ", "/F4", "<00aF>", "<>", "[1<41>-2.5]"]
ODD = ["+1", "1.2.3", "-", ".", "<4>", "[", "]", "(a b)", "%c", "/A#20", "d0", "'", "true", "\0"]
GAPS = st.sampled_from([" ", " ", "\n", "\r\n", ""])


def typed(objects):
    """1 and 1.0 are equal, and their reprs are not."""
    return repr(list(objects))


@settings(max_examples=300)
@given(st.lists(st.tuples(st.sampled_from(PLAIN * 6 + ODD), GAPS), max_size=8))
def test_any_stream_is_split_as_pdfminer_splits_it(tokens):
    stream = "".join(token + gap for token, gap in tokens).encode() + b"\n"
    assert typed(content.content_objects(stream)) == typed(content._pdfminer_objects(stream))


def test_an_inline_image_is_left_to_pdfminer():
    stream = b"BI /W 1 /H 1 ID q EI\n"
    image, _ = content.content_objects(stream)
    assert image["W"] == 1


def test_our_own_pages_take_the_fast_way():
    with pikepdf.open(SOUND.pdf) as pdf:
        streams = [page.Contents.read_bytes() + b"\n" for page in pdf.pages]
    for stream in streams:
        assert content._is_plain(stream)
        assert typed(content.content_objects(stream)) == typed(content._pdfminer_objects(stream))
