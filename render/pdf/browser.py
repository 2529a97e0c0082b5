"""Finding a Chromium on this computer, or installing one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from gridpress.engine.problems import InputError, Problem

SETTING = "GRIDPRESS_BROWSER"
# The headless shell comes first: it prints in about half the time.
_NAMES = (
    "chromium-headless-shell",
    "chrome-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "chrome",
    "msedge",
)
_MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
_WINDOWS_APPS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_CACHED = (
    "chromium_headless_shell-*/*/*headless[-_]shell",
    "chromium_headless_shell-*/*/*headless[-_]shell.exe",
    "chromium-*/*/chrome",
    "chromium-*/*/chrome.exe",
    "chromium-*/*/*.app/Contents/MacOS/*",
)


def _candidates() -> Iterator[Path]:
    yield from (Path(found) for name in _NAMES if (found := shutil.which(name)))
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        yield from (folder / f"{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS)
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if root := os.environ.get(variable):
            yield from (Path(root, app) for app in _WINDOWS_APPS)
    caches = [Path.home() / ".cache/ms-playwright", Path.home() / "Library/Caches/ms-playwright"]
    for variable in ("LOCALAPPDATA", "XDG_CACHE_HOME"):
        if root := os.environ.get(variable):
            caches.insert(0, Path(root, "ms-playwright"))
    if chosen := os.environ.get("PLAYWRIGHT_BROWSERS_PATH"):
        caches.insert(0, Path(chosen))
    for pattern in _CACHED:
        for cache in caches:
            yield from sorted(cache.glob(pattern), reverse=True)


def installed_browser() -> Path | None:
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return Path(found)
        raise InputError(
            Problem(SETTING, f'"{chosen}" is not a program.', "point it at Chromium, or unset it.")
        )
    return next((path for path in _candidates() if path.is_file()), None)


def find_browser() -> Path:
    if browser := installed_browser():
        return browser
    hint = f"run `gridpress setup`, or set {SETTING} to the path of one."
    raise InputError(Problem("", "no Chromium, Chrome or Edge was found.", hint))


def install_browser() -> Path:
    """Install Debian's headless shell where we may, and Playwright's download otherwise."""
    ways = [[[sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]]]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        install = ["apt-get", "install", "-qy", "--no-install-recommends", _NAMES[0]]
        ways.insert(0, [["apt-get", "update", "-q"], install])
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for steps in ways:
        done = all(subprocess.run(step, env=environment).returncode == 0 for step in steps)
        if done and (browser := installed_browser()):
            return browser
    hint = f"install Chromium or Chrome yourself; set {SETTING} if it is in an unusual place."
    raise InputError(Problem("", "no browser could be installed.", hint))
