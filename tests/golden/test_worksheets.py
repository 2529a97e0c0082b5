"""A worksheet of each kind that Gridpress makes, and its answer, in golden/worksheets/."""

import pytest

from gridpress.delivery.worksheet import as_worksheet, print_worksheet
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import prepare
from gridpress.pipeline.sources import load_source
from support.books import POOLS, warm_chromium, write_book
from support.snapshots import geometry, image, in_folder

pytestmark = pytest.mark.filterwarnings("ignore:\\s*Can not relate snapshot")

TITLES = {"wordsearch": "Garden", "scramble": "Seaside", "crisscross": "Farm"}
KINDS = (*TITLES, "sudoku", "maze")
Geometry, Picture = in_folder("worksheets")


def test_the_sheets_and_their_answers_are_as_they_were_reviewed(tmp_path, snapshot):
    items = [f'{{ kind = "{kind}", title = "{title}" }}' for kind, title in TITLES.items()]
    items += ['{ kind = "sudoku", size = 6 }', '{ kind = "maze" }']
    files = {f"pools/part-one/{t.lower()}.txt": "\n".join(POOLS[t][:10]) for t in TITLES.values()}
    folder = write_book(tmp_path, 0, section=f"puzzles = [{', '.join(items)}]", files=files)
    plan = as_worksheet(load_source(folder, Options()), versions=2)
    pdfs = print_worksheet(prepare(plan), warm_chromium())
    for part, data in zip(("sheet", "answer"), pdfs, strict=True):
        (pdf := tmp_path / f"{part}.pdf").write_bytes(data)
        for number, kind in enumerate(KINDS, 1):
            for measure, extension in ((geometry, Geometry), (image, Picture)):
                expected = snapshot(name=f"{kind}-{part}", extension_class=extension)
                assert measure(pdf, 2 * number) == expected
