import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
MOVED = ("engine", "render", "checks")


def test_the_wheel_has_every_module_and_data_file(tmp_path):
    wanted = set()
    for name in ("gridpress", *MOVED):
        ignored = shutil.ignore_patterns(
            "__pycache__", ".*", *(MOVED if name == "gridpress" else ())
        )
        folder = shutil.copytree(ROOT / name, tmp_path / name, ignore=ignored)
        files = (path.relative_to(tmp_path) for path in folder.rglob("*") if path.is_file())
        wanted |= {("gridpress/" if name in MOVED else "") + path.as_posix() for path in files}
    for name in ("pyproject.toml", "setup.py", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == wanted
