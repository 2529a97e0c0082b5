"""A digest for each page of a PDF, which changes with anything that can change what it shows."""

import hashlib

import pikepdf

_DRAWING = ("/Contents", "/Resources")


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
