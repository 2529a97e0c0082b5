"""The preview's web server. It answers from memory, so no request can name a file."""

import json
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any

from gridpress.engine.problems import InputError, Problem
from gridpress.preview.state import PreviewState

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8765
_PATIENCE = 20  # seconds for which a request for news is held open
_ASSETS = {
    path: (kind, (Path(__file__).parent / name).read_bytes())
    for path, name, kind in (
        ("/", "page.html", "text/html"),
        ("/page.css", "page.css", "text/css"),
        ("/page.js", "page.js", "text/javascript"),
    )
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is taken
    request_queue_size = 64
    shown: PreviewState


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed
            super().handle()

    def log_message(self, *_: Any) -> None:
        pass

    def do_GET(self) -> None:
        shown, path = self.server.shown, self.path
        # Any site can point a name of its own at this computer, so only these two are answered.
        if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", self.headers.get("Host", "")):
            self.send_error(HTTPStatus.FORBIDDEN, f"Open the preview at {LOOPBACK}")
        elif path in _ASSETS:
            self._send(*_ASSETS[path])
        elif asked := re.fullmatch(r"/state(?:\?after=(\d{1,9}))?", path):
            state = shown.state(int(asked[1] or -1), _PATIENCE)
            self._send("application/json", json.dumps(state).encode())
        elif asked := re.fullmatch(r"/in-view/(\d{1,9})", path):
            shown.in_view = int(asked[1])
            self._send("text/plain", b"")
        elif picture := shown.pictures.get(path.removeprefix("/pages/")):
            self._send("image/png" if picture.startswith(b"\x89PNG") else "image/jpeg", picture)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, kind: str, body: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        for name, value in (_HEADERS | {"Content-Type": kind, "Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)


def _bound(port: int | None) -> _Server:
    try:
        return _Server((LOOPBACK, USUAL_PORT if port is None else port), _Handler)
    except OSError as error:
        if port is None:
            return _bound(0)
        message = f"port {port} cannot be used: {error.strerror}."
        raise InputError(Problem("--port", message, "give another, or leave it out.")) from error


@contextmanager
def serving(shown: PreviewState, port: int | None) -> Iterator[str]:
    """Gives the address. With no `port`, it is on the usual one or else on any that is free."""
    with _bound(port) as server:
        server.shown = shown
        threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_address[1]}/"
        finally:
            server.shutdown()
