"""A copy of Gridpress that has further kinds of puzzle, and its command line."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import gridpress

TESTS = Path(__file__).parents[1]


class Copy:
    def __init__(self, root):
        self.root, self.package = root, root / "gridpress"
        shutil.copytree(Path(gridpress.__file__).parent, self.package)

    def __call__(self, *arguments, status=0):
        """Run a command, and give what it said."""
        command = [sys.executable, "-m", "gridpress", *map(str, arguments)]
        path = os.pathsep.join((str(self.root), str(TESTS)))
        environment = os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"}
        done = subprocess.run(
            command,
            cwd=self.root,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def verified(self, book, *flags, status=0):
        """The report on the interior that was built into the book's `out`."""
        report = book / "report.json"
        self("verify", book / "out/interior.pdf", "--json", report, *flags, status=status)
        return json.loads(report.read_text(encoding="utf-8"))


def findings_in(folder):
    """But for the warning that a small book was padded."""
    findings = json.loads((folder / "report.json").read_text(encoding="utf-8"))["findings"]
    return [finding for finding in findings if finding["check"] != "pages-padded"]
