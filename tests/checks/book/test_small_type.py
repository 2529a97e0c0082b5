from support.books import prepared, write_book
from support.sweep import failures

LINE = "CELLO · COMPOST · CONCERT · CRATER · GULL · JAM JAR · JETTY · HILL · FELL · WELL"


def test_a_thin_letter_late_in_a_long_line_is_seen_however_the_pixels_fall(tmp_path):
    places = (f"left:{40 + n * 0.13:.2f}pt;top:{40 + n * 12.1:.1f}pt" for n in range(12))
    lines = "".join(f'<p style="position:absolute;font-size:8pt;{at}">{LINE}</p>' for at in places)
    page = '{% extends "gridpress/copyright.html" %}{% block body %}{{ super() }}'
    own = {"copyright.html": page + lines + "{% endblock %}"}
    book = write_book(tmp_path / "book", 1, 'style = "children"', templates=own)
    assert failures(prepared(book), tmp_path / "book.pdf") == []
