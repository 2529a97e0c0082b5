from collections import defaultdict
from itertools import chain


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
