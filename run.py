"""Runs nox tasks with nothing but Python: `python3 run.py build`, `python3 run.py tests -- -x`."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parent.resolve()
HOME = ROOT / ".nox" / "nox"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Gridpress needs Python 3.11 or later.")
    if not (HOME / "ready").exists():
        venv.create(HOME, with_pip=True, clear=True)
        if subprocess.call([PYTHON, "-m", "pip", "install", "-q", "nox[uv]>=2025.2"]):
            sys.exit("nox could not be installed: see pip's message above.")
        (HOME / "ready").touch()
    tasks = ["-s", *sys.argv[1:]] if sys.argv[1:] else ["--list"]
    return subprocess.call([PYTHON, "-m", "nox", *tasks], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
