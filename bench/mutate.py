"""Mutation testing with cosmic-ray, on a copy of the project. Run it as `nox -s mutate`."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parent.parent
TESTS = {
    "engine/words/scan.py": "tests/engine/words/test_scan.py",
    "engine/plan/contract.py": "tests/engine/words/test_contract.py",
    "checks/kinds/wordsearch/solver.py": "tests/checks/wordsearch/test_solver.py",
}


def mutate(module: str) -> str:
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name, "copy")
        ignored = shutil.ignore_patterns(".*", "build", "dist", "books", "__pycache__")
        shutil.copytree(ROOT, copy, symlinks=True, ignore=ignored)
        # `python -m` puts the copy ahead of the installed project.
        command = f"{sys.executable} -m pytest -x -q --hypothesis-profile=mutants {TESTS[module]}"
        (copy / "mutants.toml").write_text(
            f'[cosmic-ray]\nmodule-path = "{module}"\ntimeout = 15.0\n'
            f'test-command = {json.dumps(command)}\n[cosmic-ray.distributor]\nname = "local"\n'
        )

        def cosmic_ray(*arguments: str) -> str:
            program = Path(sys.executable).with_name("cosmic-ray")
            return subprocess.check_output([program, *arguments], cwd=copy, text=True)

        cosmic_ray("baseline", "mutants.toml")
        cosmic_ray("init", "mutants.toml", "session")
        cosmic_ray("exec", "mutants.toml", "session")
        results = [json.loads(line)[1] for line in cosmic_ray("dump", "session").splitlines()]
    survivors = sorted(
        line
        for result in results
        if result["test_outcome"] == "survived"
        for line in result["diff"].splitlines()
        if line.startswith("+") and not line.startswith("+++")
    )
    killed = sum(result["test_outcome"] != "survived" for result in results)
    return "\n".join([f"{module}: {killed} of {len(results)} killed", *survivors])


if __name__ == "__main__":
    with ThreadPoolExecutor(os.cpu_count()) as workers:
        for said in workers.map(mutate, sys.argv[1:] or TESTS):
            print(said, flush=True)
