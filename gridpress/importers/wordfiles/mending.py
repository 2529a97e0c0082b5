"""Text that another program has garbled in a way that can be undone."""

import html
import re
from html.entities import html5

from gridpress.engine.problems import Problem, counted
from gridpress.engine.words.pool_files.rows import excerpt
from gridpress.engine.words.pool_files.tidy import clean
from gridpress.importers.wordfiles.rich_text import has_html, html_runs

_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,31};)")
# How UTF-8 looks when read as Windows-1252 or Mac Roman. ftfy decides whether to repair it.
_GARBLED = re.compile("[Â-ô][\x80-¿ŒœŠšŸŽžƒˆ˜–-™]|Ã |√[^ ]|‚Ä")
# Full-width forms do not split a cell or end a string, and `clean` later makes them plain.
_INERT = {ord(mark): ord(mark) + 0xFEE0 for mark in '",;|\\'} | dict.fromkeys(b"\t\r\n", 32)


def _unescaped(match: re.Match[str]) -> str:
    name = match[1]
    if name[0] == "#" or name in html5:
        return html.unescape(f"&{name}").translate(_INERT)
    return match[0].replace("&amp;", "&")


class TextRepairer:
    """Repairs the texts of one file, and gives one warning for them all."""

    def __init__(self) -> None:
        self._mended: list[tuple[str, str, str]] = []

    def mend(self, text: str, where: str) -> str:
        mended = text
        if _GARBLED.search(text):
            import ftfy  # slow to load, and seldom needed

            mended = ftfy.fix_encoding(text)
        mended = _ENTITY.sub(_unescaped, mended)
        if mended != text:
            self._mended.append((where, text, mended))
        return mended

    def without_html(self, cell: str, where: str) -> str:
        """The cell without the tags that came with it from a web page."""
        if not has_html(cell):
            return cell
        mended = "".join(run.text for run in html_runs(cell))
        self._mended.append((where, cell, mended))
        return mended

    def mend_lines(self, text: str, source: str) -> str:
        if not (_GARBLED.search(text) or _ENTITY.search(text)):
            return text
        lines = enumerate(text.split("\n"), 1)
        return "\n".join(self.mend(line, f"{source}:{number}") for number, line in lines)

    def warnings(self) -> list[Problem]:
        if not self._mended:
            return []
        (where, before, after), *others = self._mended
        more = f", and so in {counted(len(others), 'other place')}" if others else ""
        message = (
            f"the garbled {excerpt(clean(before))} was mended to {excerpt(clean(after))}{more}."
        )
        hint = "check the result, and retype it in the file."
        return [Problem(where, message, hint, check="text-mended", subject=clean(after))]
