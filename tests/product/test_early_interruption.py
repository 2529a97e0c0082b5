"""Ctrl-C while the program is still loading."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

# Python runs sitecustomize first, which here sends the signal as one module is about to load.
HOOK = """
import signal, sys, time

def plainly():
    signal.raise_signal(signal.SIGINT)

def terminated():
    signal.raise_signal(signal.SIGTERM)

def in_exec():
    exec("plainly()")

def as_another_error():
    try:
        plainly()
    except KeyboardInterrupt:
        raise ImportError("initialization failed") from None

def in_a_finalizer():
    type("Lock", (), {{"__del__": lambda self: plainly()}})()
    for _ in range(500):
        time.sleep(0.01)

class Finder:
    def find_spec(self, name, *_):
        if name == "{module}":
            sys.meta_path.remove(self)
            {way}()

sys.meta_path.insert(0, Finder())
"""


def interrupted(folder, start, module, way):
    (folder / "sitecustomize.py").write_text(HOOK.format(module=module, way=way))
    paths = os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])
    run = subprocess.run(
        [sys.executable, *start, "lint", folder],
        env=os.environ | {"PYTHONPATH": paths},
        capture_output=True,
        text=True,
    )
    return (run.returncode, run.stderr) == (130, "Interrupted. No file was left half written.\n")


@pytest.mark.parametrize(
    ("module", "way"),
    [
        ("gridpress.interruption", "plainly"),
        ("typer", "plainly"),
        ("typer", "terminated"),
        ("typer", "in_exec"),
        ("typer", "as_another_error"),
        ("typer", "in_a_finalizer"),
        ("gridpress.cli.commands.verify", "plainly"),
        ("gridpress.pipeline.sources", "as_another_error"),
    ],
)
def test_it_ends_as_at_any_other_moment(tmp_path, module, way):
    assert interrupted(tmp_path, ["-m", "gridpress"], module, way)


def test_the_installed_program_starts_in_the_same_place(tmp_path):
    settings = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    module, function = settings["project"]["scripts"]["gridpress"].split(":")
    start = ["-c", f"from {module} import {function}; {function}()"]
    assert interrupted(tmp_path, start, "typer", "plainly")
