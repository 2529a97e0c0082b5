"""Digests of a book's files, which comments, line endings and the folder's place do not change."""

import glob
import json
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

from gridpress.engine.files import inside, listed, read_bytes
from gridpress.engine.files.markdown import page_tokens
from gridpress.engine.files.own_design import own_file
from gridpress.engine.files.text import read_text
from gridpress.engine.plan.model import Plan
from gridpress.engine.problems import InputError

_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_CSS_PIECE = re.compile(rf"/\*.*?(?:\*/|\Z)|{_STRING}|url\([^)\"']*\)|[-\w]+|\s+|.", re.DOTALL)
_TEMPLATE_COMMENT = re.compile(r"\{#.*?#\}|<!--.*?-->", re.DOTALL)
_FILLED_IN = re.compile(r"\{\{.*?\}\}")
_DELIMITERS = "\"'()=<>?#\n"
_NAME = rf"(?<![^{_DELIMITERS}])[^{_DELIMITERS}]{{1,200}}"
_LOADED = re.compile(rf"{_NAME}\.(?:css|png|jpe?g|gif|webp|avif|bmp|svg|[ot]tf|woff2?)\b", re.I)


def digest(value: object) -> str:
    """A short hash of plain values and paths. A path stands for its file's contents."""
    return sha256(json.dumps(value, default=file_digest).encode()).hexdigest()[:12]


def file_digest(path: Path | None) -> str:
    try:
        data = read_bytes(path) if path else b""
    except InputError:  # whatever reads it for the page says why
        return "lost"
    if path and path.suffix.lower() in (".svg", ".txt"):
        data = data.replace(b"\r\n", b"\n")
    return sha256(data).hexdigest() if path else ""


def _bare_css(text: str) -> str:
    pieces: list[str] = []
    for piece in (piece for piece in _CSS_PIECE.findall(text) if not piece.startswith("/*")):
        if piece in ("{", "}", ";") and pieces[-1:] == [" "]:
            pieces.pop()
        if not piece.isspace():
            pieces.append(piece)
        elif pieces and pieces[-1] not in (" ", "{", "}", ";"):
            pieces.append(" ")
    return "".join(pieces)


def _named_in(text: str, base: Path, folder: Path) -> Iterator[Path]:
    """A name that a template fills in stands for every file that it could be."""
    for name in dict.fromkeys(_LOADED.findall(_FILLED_IN.sub("\0", text))):
        name = unquote(name).strip().replace("\\", "/")
        start = folder if name.startswith("/") else base
        pattern = "*".join(map(glob.escape, name.lstrip("/").split("\0")))
        for found in sorted(glob.glob(pattern, root_dir=start)):  # noqa: PTH207 (any pattern)
            if inside(folder, str(start.relative_to(folder) / found)):
                yield start / found


def _loaded(text: str, base: Path, folder: Path, seen: set[Path]) -> Iterator[str]:
    """The pictures, fonts and further style sheets that some CSS or HTML names."""
    for path in _named_in(text, base, folder):
        if path.is_file() and path.resolve() not in seen:
            seen.add(path.resolve())
            if path.suffix.lower() == ".css":
                yield (css := _bare_css(read_text(path)))
                yield from _loaded(css, path.parent, folder, seen)
            else:
                yield file_digest(path)


def design_files(folder: Path | None, of_cover: bool = False) -> dict[str, list[str]]:
    """The book's own style sheet and templates, each with the files that it loads."""
    if folder is None:
        return {"style.css": [], "templates": []}
    sheet = own_file(folder, "style.css")
    css, templates = _bare_css(read_text(sheet)) if sheet else "", list[str]()
    names = sorted(path.name for path in listed(folder / "templates") if path.is_file())
    for name in names:
        shared = name.startswith("_") or name == "parts.html"
        if (shared or name.startswith("cover") == of_cover) and name != "cover-template.html":
            path = own_file(folder, f"templates/{name}")
            text = _TEMPLATE_COMMENT.sub("", read_text(path)) if path else ""
            templates += name, " ".join(text.split()), *_loaded(text, folder, folder, set())
    return {
        "style.css": [css, *_loaded(css, folder, folder, set())] if css else [],
        "templates": templates,
    }


def markdown_page(path: Path, plan: Plan) -> list[object]:
    """What is printed of a Markdown file, with the digests of its pictures."""
    folder, parts = plan.folder or path.parent, list[object]()
    for block in page_tokens(read_text(path)):
        for token in block.children or [block]:
            parts.append((token.type, token.tag, token.content, sorted(token.attrs.items())))
            if token.type == "image":
                name = path.parent.relative_to(folder) / unquote(str(token.attrs["src"]))
                parts.append(file_digest(inside(folder, str(name))))
    return parts
