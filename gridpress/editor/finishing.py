"""Building the files to upload, in the background, and keeping them for download."""

import threading
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from gridpress.checks.reporters.json import finding_fields
from gridpress.checks.reporters.viewer import shown_findings
from gridpress.checks.reporters.wording import verdict
from gridpress.editor.folder import BookFolder
from gridpress.engine.problems import GridpressError, InputError, Problem
from gridpress.pipeline.build import deliver, folder_lock, print_interior
from gridpress.pipeline.cover import make_cover
from gridpress.pipeline.old_proof import marking_old_proof
from gridpress.pipeline.prepare import Prepared, prepare
from gridpress.pipeline.sources import Options, load_source
from gridpress.preview.state import PreviewState, problem_note
from gridpress.preview.watch import problems_of
from gridpress.render.pdf.chromium import Chromium


class Job:
    """One run, whose files belong to the sources as they were when it began."""

    def __init__(self, name: str, folder: BookFolder, shown: PreviewState) -> None:
        self.folder, self.revision = folder, folder.revision()
        self.files: dict[str, bytes] = {}  # as they were proved, whatever happens on the disk
        self._name, self._shown = name, shown
        self.view: dict[str, Any] = {"revision": self.revision, "status": "working", "notes": []}
        self.step("Setting the book…")

    def tell(self, **news: Any) -> None:
        self.view = self.view | news | {"files": list(self.files)}
        self._shown.post(**{f"job_{self._name}": self.view})

    def step(self, verdict: str, done: int = 0, total: int = 0) -> None:
        self.tell(verdict=verdict, done=done, total=total)

    def note(self, notes: Iterable[dict[str, Any]]) -> None:
        self.view = self.view | {"notes": [*self.view["notes"], *notes]}

    def out(self, *names: str) -> Path:
        """A folder under build/, from which no link leads out of the book."""
        folder = self.folder.file(Path("build", *names))
        for path in folder.glob("*"):
            self.folder.file(path)
        return folder

    def keep(self, path: Path) -> None:
        self.files[path.name] = path.read_bytes()

    def run(self, work: "Work", busy: AbstractContextManager[Any]) -> None:
        try:
            with busy, Chromium() as chromium:
                ok, said = work(self, chromium)
        except Exception as error:
            self.note(problem_note(problem, "error") for problem in problems_of(error))
            ok, said = False, "It cannot be made yet."
        self.tell(status="passed" if ok else "failed", verdict=said)


Work = Callable[[Job, Chromium], tuple[bool, str]]  # whether it passed, and the verdict


def _build(job: Job, chromium: Chromium) -> tuple[bool, str]:
    out = job.out()
    with marking_old_proof(out):
        prepared = prepare(load_source(job.folder.path, Options()))
    with marking_old_proof(out), folder_lock(out):
        job.step("Printing the pages…")
        pdf = print_interior(prepared, chromium)
        (out / "cover.pdf").unlink(missing_ok=True)  # it was made for the last interior
        built = deliver(prepared, pdf, out, progress=lambda *n: job.step("Checking each page…", *n))
        for path in [out / "proof.html", *[built.pdf] * built.ok]:
            job.keep(path)
    assert built.report is not None
    job.note(shown_findings(built.report))
    job.note(problem_note(warning, "warning") for warning in built.warnings)
    if built.ok and not _add_cover(job, prepared, out, chromium):
        return False, "The interior passed, and the cover failed."
    return built.ok, verdict(built.report)


def _add_cover(job: Job, prepared: Prepared, out: Path, chromium: Chromium) -> bool:
    job.step("Making the cover…")
    try:
        cover = make_cover(prepared, out, chromium)
    except GridpressError as error:
        wanted = bool(prepared.book.plan.printer)  # pages printed at home need none
        job.note(problem_note(problem, "error") for problem in error.problems if wanted)
        return not wanted
    job.note(map(finding_fields, cover.findings))
    job.note(problem_note(warning, "warning") for warning in cover.warnings)
    if cover.ok:
        job.keep(cover.pdf)
    return cover.ok


WORK: dict[str, Work] = {"book": _build}


class Jobs:
    """The latest run of each sort of work."""

    def __init__(
        self, folder: BookFolder, shown: PreviewState, busy: AbstractContextManager[Any]
    ) -> None:
        self._folder, self._shown, self._busy = folder, shown, busy
        self._latest: dict[str, Job] = {}

    def start(self, name: str) -> None:
        work, last = WORK[name], self._latest.get(name)
        if not last or last.view["status"] != "working":
            job = self._latest[name] = Job(name, self._folder, self._shown)
            threading.Thread(target=job.run, args=(work, self._busy), daemon=True).start()

    def file(self, name: str, file: str) -> bytes:
        job = self._latest.get(name)
        if not job or file not in job.files or job.revision != self._folder.revision():
            message = "has not been made from the book as it is."
            raise InputError(Problem(file, message, "build it again."))
        return job.files[file]
