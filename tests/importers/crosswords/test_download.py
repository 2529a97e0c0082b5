import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import pytest

from gridpress.importers.crosswords import download
from support.crosswords import layers, nyt, overlay, png, read, refusal

ART = {"/early.png": png(overlay({(0, 0): "red"})), "/late.png": png(overlay({(1, 1): "white"}))}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        path, _, target = self.path.partition("?")
        self.send_response(302 if target else 404 if path == "/gone" else 200)
        self.send_header("Location", unquote(target))
        self.end_headers()
        with contextlib.suppress(OSError):
            self.wfile.write(ART.get(path, b"<html>"))
            while path == "/trickle" and not self.server.over.wait(0.01):
                self.wfile.write(b"x")

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.asked, server.over = [], threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.over.set()
        server.shutdown()


def at(address):
    return nyt([address], overlays={"afterSolve": 1})


def cells_and_phases(puzzle):
    return {at: stack[0][2] for at, stack in layers(puzzle).items()}


def test_each_overlay_comes_from_the_asset_that_it_names(server):
    assets = [f"{server.url}/{name}.png" for name in ("late", "unused", "early")]
    puzzle = read(nyt(assets, overlays={"beforeStart": 3, "afterSolve": 1}), fetch_overlays=True)
    assert cells_and_phases(puzzle) == {(0, 0): "before", (1, 1): "after"}
    assert server.asked == ["/early.png", "/late.png"]


def test_nothing_is_fetched_unasked_or_when_a_file_is_given(server, tmp_path):
    (file := tmp_path / "art.png").write_bytes(ART["/early.png"])
    source = at(f"{server.url}/late.png")
    assert not layers(read(source))
    given = read(source, overlays={"after": file}, fetch_overlays=True)
    assert (cells_and_phases(given), server.asked) == ({(0, 0): "after"}, [])


def test_a_redirect_is_followed_without_reading_its_endless_body(server):
    puzzle = read(at(f"{server.url}/trickle?/late.png"), fetch_overlays=True)
    assert cells_and_phases(puzzle) == {(1, 1): "after"}


def test_only_http_and_https_are_followed(server, tmp_path):
    (file := tmp_path / "art.png").write_bytes(ART["/early.png"])
    for address in (file.as_uri(), str(file), server.url.replace("http", "ftp")):
        assert "only http and https" in str(refusal(at(address), fetch_overlays=True))
        assert refusal(at(f"{server.url}/moved?{address}"), fetch_overlays=True).status == 2


@pytest.mark.parametrize(
    ("path", "limit", "value", "cause"),
    [
        ("/late.png", "MAX_DOWNLOAD_BYTES", 50, "larger than the limit of 50 bytes"),
        ("/trickle", "MAX_DOWNLOAD_SECONDS", 0.2, "longer than the limit of 0.2 seconds"),
    ],
)
def test_limits(server, monkeypatch, path, limit, value, cause):
    monkeypatch.setattr(download, limit, value)
    message = str(refusal(at(server.url + path), fetch_overlays=True))
    assert cause in message and "--overlay-after FILE" in message


@pytest.mark.parametrize(("path", "cause"), [("/gone", "404"), ("/login", "not a whole PNG")])
def test_anything_but_the_picture_is_an_error(server, path, cause):
    assert cause in str(refusal(at(server.url + path), fetch_overlays=True))


def test_an_overlay_without_an_asset_is_an_error():
    assert "no address" in str(refusal(nyt(overlays={"afterSolve": 1}), fetch_overlays=True))
