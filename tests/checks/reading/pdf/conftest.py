import pytest

from support.drawn import drawn_pdf
from support.pages import read_pages


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        return next(read_pages(drawn_pdf(tmp_path / "a.pdf", content, **options)))

    return read
