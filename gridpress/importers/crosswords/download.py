"""Fetching an overlay: http and https only, within limits of time and size."""

import http.client
import queue
import threading
import time
import urllib.request
from typing import IO, Any

from gridpress.engine.kinds.crossword.limits import MAX_DOWNLOAD_BYTES, MAX_DOWNLOAD_SECONDS
from gridpress.engine.kinds.crossword.log import BadValue, quoted


class _Redirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(
        self, req: urllib.request.Request, fp: IO[bytes], *details: Any, **named: Any
    ) -> urllib.request.Request | None:
        fp.close()  # urllib would read the redirect's own body, however long
        return super().redirect_request(req, fp, *details, **named)


def _opener() -> urllib.request.OpenerDirector:
    """An opener with no handlers for file:, ftp: and data:, so that no redirect can reach them."""
    opener = urllib.request.OpenerDirector()
    proxies = {k: v for k, v in urllib.request.getproxies().items() if k in ("http", "https")}
    for handler in (
        urllib.request.ProxyHandler(proxies),
        urllib.request.HTTPHandler(),
        urllib.request.HTTPSHandler(),
        _Redirects(),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.HTTPErrorProcessor(),
        urllib.request.UnknownHandler(),
    ):
        opener.add_handler(handler)
    return opener


def _fetch(address: str, deadline: float) -> bytes | str:
    """The picture, or why there is none."""
    data = bytearray()
    try:
        with _opener().open(address, timeout=2 * MAX_DOWNLOAD_SECONDS) as response:
            while time.monotonic() < deadline and (chunk := response.read1(65536)):
                data += chunk
                if len(data) > MAX_DOWNLOAD_BYTES:
                    return f"it is larger than the limit of {MAX_DOWNLOAD_BYTES:,} bytes."
    except (OSError, ValueError, OverflowError, http.client.HTTPException) as error:
        return f"it could not be downloaded: {quoted(error, 200)}."
    return bytes(data)


def download(address: str, option: str) -> bytes:
    hint = f"save the picture yourself and give it with {option} FILE."
    if not address.lower().startswith(("http://", "https://")):
        raise BadValue("only http and https addresses are downloaded.", hint)
    # A socket's timeout starts again with every byte, so the whole is timed from outside.
    deadline = time.monotonic() + 2 * MAX_DOWNLOAD_SECONDS
    results: queue.SimpleQueue[bytes | str] = queue.SimpleQueue()
    threading.Thread(target=lambda: results.put(_fetch(address, deadline)), daemon=True).start()
    try:
        result = results.get(timeout=MAX_DOWNLOAD_SECONDS)
    except queue.Empty:
        result = f"it took longer than the limit of {MAX_DOWNLOAD_SECONDS:g} seconds."
    if isinstance(result, str):
        raise BadValue(result, hint)
    return result
