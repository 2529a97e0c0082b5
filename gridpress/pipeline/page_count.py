"""A frozen book's page count, which its lock records because the cover's spine depends on it."""

from collections import Counter
from collections.abc import Mapping

from gridpress.engine.lock.file import Lock
from gridpress.engine.messages import Action, Message
from gridpress.engine.problems import Problem, command_line
from gridpress.render.pages.page_plan import PagePlan

PAGES_CHANGED = "pages-changed"

# Each part of a book by its key in the lock: its templates, and what its pages are called.
_PARTS = {
    "title": (("title.html", "copyright.html"), "title and copyright pages"),
    "text": (("prose.html",), "pages of instructions and other text"),
    "contents": (("contents.html",), "pages of contents"),
    "openers": (("opener.html",), "section openers"),
    "puzzles": ((), "pages of puzzles"),  # every other template
    "answers": (("answers.html",), "pages of answers"),
    "notes": (("notes.html",), "Notes pages"),
    "blank": (("blank.html",), "blank pages"),
}


def page_parts(pages: PagePlan) -> dict[str, int]:
    """How many pages each part of the book takes."""
    parts = {template: part for part, (templates, _) in _PARTS.items() for template in templates}
    return dict(Counter(parts.get(page.template, "puzzles") for page in pages.pages))


def _differences(before: Mapping[str, int], now: Mapping[str, int]) -> list[str]:
    return [
        f"{name} went from {before.get(part, 0)} to {now.get(part, 0)}"
        for part, (_, name) in _PARTS.items()
        if before.get(part, 0) != now.get(part, 0)
    ]


def page_count_changes(lock: Lock | None, pages: PagePlan) -> list[Problem]:
    """A warning if the lock records another page count."""
    count = len(pages.pages)
    if not lock or lock.pages in (0, count):
        return []
    differences = _differences(lock.page_parts, page_parts(pages)) if lock.page_parts else []
    why = f": {'; '.join(differences)}" if differences else ""
    message = (
        f"the book was frozen with {lock.pages} pages, and now has {count}{why}. "
        "The cover must be made again, since its spine depends on the page count."
    )
    update = command_line(["freeze", str(lock.path.parent), "--update"])
    hint = Message("to keep the new count, ", Action("record-pages", command=update), ".")
    return [Problem(str(lock.path), message, hint, check=PAGES_CHANGED, subject="pages")]
