"""A defect changes a page or two, so the gallery inspects each distinct page only once.

A result is used again only if all that went into it is the same: the page with its fonts and
pictures, the rest of the file's structure, the first page's text, and each field of the job that
the inspection read. The checks of the whole book always run.
"""

import hashlib
import io
import pickle
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import fields

import pikepdf

from gridpress.checks.model.printed import Job
from gridpress.checks.runner.inspection import inspector

_DRAWING = ("/Contents", "/Resources")
_JOB_FIELDS = [field.name for field in fields(Job)]


def _digest(start, left_out=lambda holder, key: False):
    """Of all that can be reached from these objects, whatever numbers the file gives them."""
    digest, seen, waiting = hashlib.sha256(), {}, list(start)
    while waiting:
        item = waiting.pop()
        if isinstance(item, pikepdf.Object) and item.is_indirect:
            if item.objgen in seen:
                digest.update(b"again %d;" % seen[item.objgen])
                continue
            seen[item.objgen] = len(seen)
        if isinstance(item, pikepdf.Array):
            written = item.unparse(resolved=True)
            if b" R" in written:  # it refers to other objects
                written = b"array of %d" % len(item)
                waiting.extend(item)
        elif isinstance(item, pikepdf.Dictionary | pikepdf.Stream):
            keys = sorted(key for key in item.keys() if not left_out(item, key))  # noqa: SIM118
            waiting += [item.get(key) for key in keys]
            written = repr(keys).encode()
            if isinstance(item, pikepdf.Stream):
                written += b"stream" + item.read_raw_bytes()
        else:
            written = (
                item.unparse(True) if isinstance(item, pikepdf.Object) else repr(item).encode()
            )
        digest.update(b"%d:%b" % (len(written), written))
    return digest.digest()


def _is_not_structure(holder, key):
    """Gridpress's record of the sources changes with any of them, and is part of no page."""
    kind = holder.get("/Type")
    return (kind == "/Page" and key in _DRAWING) or (kind == "/Catalog" and key == "/Sources")


def page_digests(path):
    """One for each page, or none if the file is in any way damaged."""
    try:
        with pikepdf.open(path, attempt_recovery=False, inherit_page_attributes=False) as pdf:
            structure = _digest([pdf.Root], _is_not_structure)
            drawings = [_digest(map(page.obj.get, _DRAWING)) for page in pdf.pages]
            return [] if pdf.get_warnings() else [structure + drawing for drawing in drawings]
    except (pikepdf.PdfError, pikepdf.PasswordError):
        return []


def _by_value(value):
    pickler = pickle.Pickler(file := io.BytesIO())
    pickler.fast = True  # equal values give equal bytes, whichever of their parts are shared
    pickler.dump(value)
    return hashlib.sha256(file.getvalue()).digest()


def _watched(job, read):
    """The same job, which adds to `read` the name of each field that is looked at."""

    class WatchedJob(Job):
        def __getattribute__(self, name):
            read.update(_JOB_FIELDS if name == "__dict__" else [name])
            return super().__getattribute__(name)

    return WatchedJob(**vars(job))


class PageCache:
    def __init__(self):
        self._results = defaultdict(list)
        self.inspected = []  # the numbers of the pages that the last file did not share

    @contextmanager
    def inspector(self, pdf, path, job, thumbnails):
        """Takes the place of the runner's."""
        digests, read = page_digests(path), set()
        if len(digests) != len(pdf):
            digests = []
        values = {name: _by_value(getattr(job, name)) for name in _JOB_FIELDS}
        self.inspected = []
        with inspector(pdf, path, _watched(job, read), thumbnails) as inspect:

            def cached(number):
                key = digests and (digests[0], digests[number - 1], number, thumbnails)
                results = self._results[key] if key else []
                for asked, result in results:
                    if asked.items() <= values.items():
                        return result
                result = inspect(number)
                results.append(({name: values[name] for name in read & values.keys()}, result))
                self.inspected.append(number)
                return result

            yield cached
