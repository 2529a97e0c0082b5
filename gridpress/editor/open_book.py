"""The book that the editor has open, kept in proof by a thread of its own."""

import io
import threading
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from gridpress.checks.reporters.json import finding_fields
from gridpress.editor.folder import BookFolder
from gridpress.editor.jobs import Jobs
from gridpress.engine.files import write_atomically
from gridpress.engine.problems import GridpressError, InputError, Problem
from gridpress.pipeline.cover import cover_findings, cover_sheet
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import Prepared
from gridpress.pipeline.printer import for_printer
from gridpress.preview.live import LiveBook
from gridpress.preview.pictures import page_image
from gridpress.preview.saves import Saves
from gridpress.preview.state import Note, PreviewState, problem_note
from gridpress.preview.watch import watch
from gridpress.render.cover.compose import compose_cover
from gridpress.render.pdf.finish import finish

_COVER_PIXELS = 2400


class _Cover(NamedTuple):
    prepared: Prepared
    pdf: bytes
    width: float
    warnings: list[Problem]


class OpenBook:
    def __init__(self, path: Path, shown: PreviewState, scratch: Path) -> None:
        self.folder, self._shown = BookFolder(path), shown
        self._live = LiveBook(path, Options(), scratch)
        self._cover_file = scratch / "cover.pdf"
        self._kept_cover: _Cover | None = None
        self.jobs = Jobs(self.folder, shown)
        self._saves = Saves(path)
        shown.clear(path.name)
        self._thread = threading.Thread(target=self._keep_in_proof, daemon=True)
        self._thread.start()

    def _keep_in_proof(self) -> None:
        try:
            with closing(self._live), self._saves:
                for _ in watch(self._saves, self._live, self._shown, self._announce):
                    pass
        except GridpressError as error:
            self._shown.show_broken(error.problems)

    def _announce(self) -> None:
        """So that the page learns of a change that another program or tab has made."""
        self._shown.post(revision=self.folder.revision())

    def close(self) -> None:
        self._saves.stop()
        self._thread.join()

    def _cover(self) -> _Cover:
        """For the pages as they stand, without waiting for a build."""
        if not (prepared := self._live.prepared):
            message = "the cover is drawn once the pages can be."
            raise InputError(Problem("", message, "mend what is listed first."))
        if (kept := self._kept_cover) and kept.prepared is prepared:
            return kept
        plan = prepared.book.plan
        sheet = cover_sheet(plan, len(prepared.pages.pages), plan.cover.spine_width)
        document, warnings = compose_cover(prepared.book, prepared.draft.design, sheet)
        runs = self._live.print(document)
        pdf = finish(runs, 1, sheet.size, sheet.bleed, stand_ins=document.stand_ins)
        self._kept_cover = made = _Cover(prepared, pdf, sheet.size[0], warnings)
        return made

    def cover_picture(self) -> bytes:
        cover = self._cover()
        drawn = page_image(cover.pdf, 1, 72 * _COVER_PIXELS / cover.width)
        drawn.save(saved := io.BytesIO(), "JPEG", quality=90)
        return saved.getvalue()

    def cover_notes(self) -> list[Note]:
        """What a build would say of it. Ask once the pages have been checked."""
        cover = self._cover()
        plan, notes = cover.prepared.book.plan, list[Note]()
        with self._live.busy:
            if facts := self._live.facts:
                write_atomically(self._cover_file, for_printer(cover.pdf, plan))
                spine = plan.cover.spine_width
                found = cover_findings(self._cover_file, cover.prepared, facts, spine)
                notes += map(finding_fields, found)
        return notes + [problem_note(warning, "warning") for warning in cover.warnings]
