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
