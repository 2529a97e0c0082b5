"""Each mishap ends in a clear message, with the last good PDF whole and no process left behind."""

import ctypes
import os
import signal
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from gridpress.delivery.build import folder_lock
from gridpress.pipeline.outputs import Outputs
from support.books import print_book, write_book

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it finds processes in /proc")
resource = pytest.importorskip("resource")


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def commands_under(build):
    for child in psutil.Process(build.pid).children(recursive=True):
        with suppress(psutil.Error):
            yield " ".join(child.cmdline())


class Shop:
    """A book that has been built once, and every process that its builds start."""

    def __init__(self, folder):
        self.book, self.out = write_book(folder / "book", 1), folder / "out"
        names = "interior.pdf", "report.json", "proof.html"
        Outputs().write({self.out / name: f"the last good {name}".encode() for name in names})
        self.mark, self.temporary = uuid.uuid4().hex, folder / "tmp"
        self.temporary.mkdir()
        self.before = self.files()

    def files(self):
        paths = (*self.book.rglob("*.csv"), self.book / "book.toml", *self.out.iterdir())
        return {path: path.read_bytes() for path in paths if path.name != ".lock"}

    def start(self, limit=None, **settings):
        return subprocess.Popen(
            [sys.executable, "-m", "gridpress", "build", self.book, "-o", self.out, "--quiet"],
            env=os.environ | {"SHOP": self.mark, "TMPDIR": str(self.temporary), **settings},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            preexec_fn=limit,
        )

    def processes(self):
        """By their environment, or by the browser's profile: it writes over its environment."""
        found = {}
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                command = (folder / "cmdline").read_text(errors="replace")
                marked = self.mark.encode() in (folder / "environ").read_bytes()
                if marked or str(self.temporary) in command:
                    found[int(folder.name)] = command
        return found

    def browser(self):
        return [pid for pid, line in self.processes().items() if "--user-data-dir" in line]

    @contextmanager
    def paused(self, started="--type=", **settings):
        """A build whose browser has started, held up by a pool that is a pipe until the end."""
        pool = self.book / "pools/part-one/garden.csv"
        pool.unlink()
        os.mkfifo(pool)
        build = self.start(**settings)
        with pool.open("wb") as pipe:
            until(lambda: any(started in line for line in commands_under(build)))
            pool.unlink()
            pool.write_bytes(self.before[pool])
            yield build
            pipe.write(self.before[pool])

    def signal_browser(self, number):
        for pid in self.browser():
            with suppress(OSError):
                os.kill(pid, number)

    def ends(self, build, status, says):
        said, _ = build.communicate(timeout=60)
        assert (build.returncode, says in said, "Traceback" in said) == (status, True, False), said
        assert self.files() == self.before
        until(lambda: not self.processes())


@pytest.fixture
def shop(tmp_path):
    shop = Shop(tmp_path)
    yield shop
    for pid in shop.processes():
        with suppress(OSError):
            os.kill(pid, signal.SIGKILL)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "terminated"])
def test_an_interruption(shop, number):
    with shop.paused() as build:
        shop.signal_browser(signal.SIGSTOP)
    until((shop.out / ".lock").exists)
    os.killpg(build.pid, number)  # as a terminal does
    shop.ends(build, 130, "Interrupted")


def test_a_killed_browser(shop):
    with shop.paused() as build:
        shop.signal_browser(signal.SIGKILL)
    shop.ends(build, 2, "the browser stopped")


@pytest.mark.parametrize("delay", [0, 0.05])
def test_a_browser_killed_as_its_renderer_starts(shop, delay):
    with shop.paused("--type=renderer", GRIDPRESS_TIMEOUT="50") as build:
        time.sleep(delay)
        shop.signal_browser(signal.SIGKILL)
    shop.ends(build, 2, "the browser stopped")


def test_a_hung_browser(shop):
    with shop.paused(GRIDPRESS_TIMEOUT="2") as build:
        shop.signal_browser(signal.SIGSTOP)
    shop.ends(build, 2, "the browser did not answer for 2 s")


def test_a_killed_build_leaves_no_browser_and_does_not_bar_the_next(shop):
    with shop.paused() as build:
        pass
    until((shop.out / ".lock").exists)
    build.kill()
    build.communicate()
    until(lambda: not shop.processes())
    again = shop.start()
    assert again.communicate() == ("", None) and again.returncode == 0


@pytest.mark.parametrize("name", ["interior.pdf", "proof.html"])
def test_no_room_on_the_disk(shop, name):
    room = print_book(shop.book).stat().st_size - (name == "interior.pdf")
    with shop.paused() as build:
        resource.prlimit(build.pid, resource.RLIMIT_FSIZE, (room, room))
    shop.ends(build, 2, f"{name}: cannot be written")


def test_a_read_only_folder(shop):
    def without_roots_privilege():
        ctypes.CDLL(None).prctl(24, 1)  # PR_CAPBSET_DROP, CAP_DAC_OVERRIDE

    shop.out.chmod(0o555)
    shop.ends(shop.start(without_roots_privilege), 2, "cannot be written: Permission denied")


def test_two_builds_into_one_folder(shop):
    with folder_lock(shop.out):
        shop.ends(shop.start(), 2, "another build is writing to this folder")
