from collections import defaultdict
from itertools import chain

import pytest

from gallery.page_cache import PageCache
from gridpress.checks.runner import page_workers
from gridpress.checks.runner.page_pool import PagePool

_PAGES = PageCache()


@pytest.fixture(autouse=True)
def _page_cache(request, monkeypatch):
    if not request.config.option.no_sharing:
        monkeypatch.setattr(page_workers, "inspector", _PAGES.inspector)
        monkeypatch.setattr(PagePool, "items_a_process", 10_000)  # a helper would have no cache


def pytest_collection_modifyitems(items):
    """Put each near miss beside its defect, so that one worker prints and reads their book."""
    places = [n for n, item in enumerate(items) if "defect" in _parameters(item)]
    by_defect = defaultdict(list)
    for item in (items[n] for n in places):
        by_defect[id(_parameters(item)["defect"])].append(item)
    for place, item in zip(places, chain(*by_defect.values()), strict=True):
        items[place] = item


def _parameters(item):
    return item.callspec.params if hasattr(item, "callspec") else {}
