"""The cover and its template, as documents for Chromium."""

from collections.abc import Iterator, Mapping
from typing import Any

from gridpress.engine.book import Book
from gridpress.engine.problems import Problem
from gridpress.render.cover import lettering
from gridpress.render.cover.art import place_art
from gridpress.render.cover.field import letter_field
from gridpress.render.cover.lettering import fit
from gridpress.render.cover.palette import palette
from gridpress.render.cover.sheet import Area, CoverSheet
from gridpress.render.design import Design, style_data
from gridpress.render.kinds import render_kind
from gridpress.render.pages.document import Document, head, style_sheets, templates


def _words(book: Book) -> Iterator[str]:
    language = book.plan.language
    own = [language.letters(word) for word in book.plan.cover.words]
    for word in own or (word for puzzle in book.puzzles for word in puzzle.plain_words):
        if (2 if own else 4) <= len(word) <= 12 and set(word) <= set(language.alphabet):
            yield word


def _front(book: Book, design: Design, sheet: CoverSheet) -> dict[str, Any]:
    plan, front = book.plan, sheet.front
    unit = min(front.width, front.height * 0.85) / 100
    side = max(sheet.margin + 6, front.width * 0.085)
    width, pad = front.width - 2 * side, 5.5 * unit
    room = width - 2 * pad
    title = fit(design, [plan.title], "display", (15 * unit, 18), (room, front.height * 0.24), 1.12)
    subtitle = fit(design, [plan.subtitle], "bold", (3.5 * unit, 9), (room, front.height * 0.09))
    height = title.height + subtitle.height + 2 * unit * bool(plan.subtitle) + 2.5 * pad
    panel = Area(front.x + side, front.y + side, width, height)
    room = front.width - 2 * side
    listed = " · ".join(lettering.features(book, design))
    features = fit(design, [listed], "bold", (3 * unit, 8), (room, 8 * unit))
    author = fit(design, [plan.author], "display", (4.6 * unit, 9), (room, 7 * unit))
    lowest, lines = front.y + front.height - sheet.margin, author.height + features.height
    top = min(lowest - lines - 6 * unit, sheet.barcode.y - sheet.barcode_inset * 0.75)
    badge = Area(panel.x + width - 17 * unit, panel.y + height - 4.5 * unit, 19 * unit, 19 * unit)
    badge = badge._replace(x=min(badge.x, front.x + front.width - sheet.margin - badge.width))
    count = len(book.puzzles)
    noun = design.text("puzzle_count", count="").strip(
        " :\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"
    )
    return {
        "unit": unit,
        "panel": panel,
        "title": title,
        "subtitle": subtitle,
        "features": features,
        "author": author,
        "foot": Area(front.x, top + 2 * unit, front.width, lowest - top - 2 * unit),
        "band_top": top,
        "badge": badge if count >= 10 else None,
        "count": fit(design, [str(count)], "display", (8 * unit, 9), (13 * unit, 9 * unit), 1),
        "noun": fit(design, [noun], "bold", (2.7 * unit, 5), (13 * unit, 4 * unit)),
    }


def _back(book: Book, design: Design, sheet: CoverSheet, unit: float) -> dict[str, Any]:
    back, pad = sheet.back, 6 * unit
    side = max(sheet.margin + 6, back.width * 0.12)
    width, room = back.width - 2 * side, sheet.barcode.y - back.y - 2 * side
    title = fit(design, [book.plan.title], "display", (6 * unit, 12), (width - 2 * pad, room / 4))
    sizes = (18, 16) if book.plan.large_print else (max(12, 2.7 * unit), 9)
    space = width - 2 * pad, room - title.height - 2 * pad - 3 * unit
    text = fit(
        design,
        lettering.back_texts(book),
        "text",
        sizes,
        space,
        1.45,
        bool(book.plan.cover.back_text),
    )
    height = title.height + text.height + 2 * pad + 3 * unit
    panel = Area(back.x + side, back.y + side + (room - height) / 3, width, height)
    return {"back_panel": panel, "back_title": title, "back_text": text}


def _document(design: Design, sheet: CoverSheet, name: str, values: Mapping[str, Any]) -> Document:
    page = templates(design).fill(name, {"sheet": sheet, **values})
    top = head(design, [page], sheet.size, style_sheets("book", "cover"))
    return Document(top, (page,), sheet.size, design.plan.folder)


def compose_cover(book: Book, design: Design, sheet: CoverSheet) -> tuple[Document, list[Problem]]:
    plan, style = book.plan, style_data(book.plan.look.style)["cover"]
    colours = palette(plan.cover.colour or style["ground"], style["paper"], style["marks"])
    art, warnings = None, list[Problem]()
    if plan.cover.art:
        art, warnings = place_art(plan.cover.art, sheet, plan.cover.where)
    values: dict[str, Any] = {"colours": colours, "art": art, "field": "", "spine": []}
    # Art that carries its own title stands alone where it lies.
    values["front_lettering"] = plan.cover.lettering or not art
    values["back_lettering"] = plan.cover.lettering or not (art and art.wraps)
    values |= _front(book, design, sheet)
    if values["back_lettering"]:
        values |= _back(book, design, sheet, values["unit"])
        values["spine"], values["spine_size"] = lettering.spine_text(design, sheet)
        if sheet.spine_text and not values["spine"]:
            message = "the spine is left blank: its title would be under 7 pt."
            warnings.append(Problem(plan.cover.where, message))
    if not (art and art.wraps):
        panel, safe = values["panel"], sheet.front.inset(sheet.margin)
        top = panel.y + panel.height
        stage = Area(safe.x, top, safe.width, values["band_top"] - top)
        squares = all(render_kind(kind).cover_squares for kind in book.kinds)
        taken = [values["badge"]] if values["badge"] else []
        face, words = design.fonts["display"].face, list(dict.fromkeys(_words(book)))
        if not face.has(set(plan.language.alphabet)):
            face = design.fonts["display"].fallback
        kinds = map(render_kind, () if words else book.kinds)
        arts = (kind.cover_art(sheet, stage, taken, colours, plan.title) for kind in kinds)
        if own := next(filter(None, arts), None):
            values["field"], shown = own, list[str]()
        else:
            values["field"], shown = letter_field(
                sheet, stage, taken, words, plan, face, colours, squares
            )
        if lost := [word for word in plan.cover.words if plan.language.letters(word) not in shown]:
            message = f"the cover has no room for {', '.join(lost)}."
            warnings.append(Problem(plan.cover.where, message, "give fewer or shorter words."))
    return _document(design, sheet, "cover.html", values), warnings


def compose_template(design: Design, sheet: CoverSheet) -> Document:
    """The same sheet, bare, with guides for a designer."""
    return _document(design, sheet, "cover-template.html", {})
