"""The cover and its template, as documents for Chromium."""

from collections.abc import Iterator, Mapping
from typing import Any

from markupsafe import Markup

from gridpress.engine.book import Book
from gridpress.engine.problems import InputError, Problem
from gridpress.engine.words.own_blocked import blocked_in
from gridpress.render.cover import lettering
from gridpress.render.cover.art import place_art
from gridpress.render.cover.field import letter_field
from gridpress.render.cover.layouts import Front, lay_out_front
from gridpress.render.cover.lettering import fit
from gridpress.render.cover.whole_art import whole_art
from gridpress.render.design import Design, style_data
from gridpress.render.kinds import render_kind
from gridpress.render.pages.document import Document, head, style_sheets, templates
from gridpress.render.parts.cover_stage import Area, CoverSheet, Palette, Stage, palette

_WORTH_A_BADGE = 10  # puzzles


def _words(book: Book) -> Iterator[str]:
    language = book.plan.language
    own = [language.letters(word) for word in book.plan.cover.words]
    for word in own or (word for puzzle in book.puzzles for word in puzzle.plain_words):
        if (2 if own else 4) <= len(word) <= 12 and set(word) <= set(language.alphabet):
            yield word


def _badge(book: Book, design: Design, front: Front) -> dict[str, Any]:
    count, unit = len(book.puzzles), front.unit
    noun = design.text("puzzle_count", count="").strip().strip(":").strip()
    return {
        "badge": front.badge if count >= _WORTH_A_BADGE and noun else None,
        "count": fit(design, [str(count)], "display", (8 * unit, 9), (13 * unit, 9 * unit), 1),
        "noun": fit(design, [noun], "bold", (2.7 * unit, 5), (13 * unit, 4 * unit)),
    }


def _back(book: Book, design: Design, sheet: CoverSheet, unit: float) -> dict[str, Any]:
    back, pad = sheet.back, 6 * unit
    side = max(sheet.margin + 6, back.width * 0.12)
    width, room = back.width - 2 * side, sheet.barcode.y - back.y - 2 * side
    space = width - 2 * pad, room / 4
    typed = book.plan.as_typed(book.plan.title)
    title = fit(design, [typed], "display", (6 * unit, 12), space, key="title")
    sizes = (18, 16) if book.plan.large_print else (max(12, 2.7 * unit), 9)
    space = width - 2 * pad, room - title.height - 2 * pad - 3 * unit
    texts, marked = lettering.back_texts(book, design), bool(book.plan.cover.back_text)
    try:
        text = fit(design, texts, "text", sizes, space, 1.45, marked, "cover.back_text")
    except InputError:
        if marked:
            raise
        # We wrote this list, so we shorten it instead of asking the user to.
        text = fit(design, [texts[0], texts[-1]], "text", sizes, space, 1.45, key="subtitle")
    height = title.height + text.height + 2 * pad + 3 * unit
    panel = Area(back.x + side, back.y + side + (room - height) / 3, width, height)
    return {"back_panel": panel, "back_title": title, "back_text": text}


def _document(design: Design, sheet: CoverSheet, name: str, values: Mapping[str, Any]) -> Document:
    page = templates(design).fill(name, {"sheet": sheet, **values})
    top = head(design, [page], sheet.size, style_sheets("book", "cover"))
    return Document(top, (page,), sheet.size, design.plan.folder)


def _stage(design: Design, sheet: CoverSheet, front: Front, badge: bool, colours: Palette) -> Stage:
    area, font = front.stage, design.fonts["display"]
    taken = [front.badge] if badge else []
    clear = front.stage
    if design.plan.cover.title_place == "middle":
        top, bottom = front.panel.y, front.panel.y + front.panel.height
        bottom += front.foot.height * front.foot.meets(area)
        taken.append(Area(area.x, top, area.width, bottom - top))
        clear = area._replace(height=max(top - area.y, front.unit))
    face = font.face if font.face.has(set(design.plan.language.alphabet)) else font.fallback
    plan = design.plan
    return Stage(sheet, area, tuple(taken), clear, colours, face, plan.title, blocked_in(plan))


def _field(book: Book, stage: Stage) -> tuple[Markup, list[Problem]]:
    """A kind's own art if the book is all of that kind or has no words; else a field of letters."""
    plan, words = book.plan, list(dict.fromkeys(_words(book)))
    if not plan.cover.words and (len(book.kinds) == 1 or not words):
        for kind in book.kinds:
            own = [puzzle for puzzle in book.puzzles if puzzle.kind == kind]
            if art := render_kind(kind).cover_art(own, stage):
                return art, []
    squares = all(render_kind(kind).cover_squares for kind in book.kinds)
    art, shown = letter_field(stage, words, plan, squares)
    if lost := [word for word in plan.cover.words if plan.language.letters(word) not in shown]:
        message = f"the cover has no room for {', '.join(lost)}."
        hint, subject = "give fewer or shorter words.", ", ".join(lost)
        return art, [
            Problem(plan.cover.where, message, hint, check="cover-no-room", subject=subject)
        ]
    return art, []


def compose_cover(book: Book, design: Design, sheet: CoverSheet) -> tuple[Document, list[Problem]]:
    plan, style = book.plan, style_data(book.plan.look.style)["cover"]
    colours = palette(plan.cover.colour or style["ground"], style["paper"], style["marks"])
    art, warnings = None, list[Problem]()
    whole = plan.cover.art if plan.cover.art_fit == "whole" else None
    if plan.cover.art and not whole:
        art, warnings = place_art(plan.cover.art, sheet, plan.cover.where)
    values: dict[str, Any] = {"colours": colours, "art": art, "field": "", "spine": []}
    # Art that carries its own title gets no lettering over it.
    values["front_lettering"] = plan.cover.lettering or not plan.cover.art
    values["back_lettering"] = plan.cover.lettering or not (art and art.wraps)
    front = lay_out_front(book, design, sheet)
    values |= {**vars(front), **_badge(book, design, front), "layout": plan.cover.layout}
    if values["back_lettering"]:
        values |= _back(book, design, sheet, front.unit)
        values["spine"], values["spine_size"] = lettering.spine_text(design, sheet)
        if sheet.spine_text and not values["spine"]:
            message = "the spine is left blank: its title would be under 7 pt."
            warnings.append(
                Problem(
                    plan.cover.where,
                    message,
                    "shorten the title.",
                    check="cover-no-room",
                    subject="spine",
                )
            )
    if not (art and art.wraps):
        stage = _stage(design, sheet, front, bool(values["badge"]), colours)
        values["field"], lost = _field(book, stage)
        warnings += lost
        if whole:
            picture, small = whole_art(whole, stage, plan.cover, front.unit)
            values["field"] += picture
            warnings += small
    return _document(design, sheet, "cover.html", values), warnings


def compose_template(design: Design, sheet: CoverSheet) -> Document:
    """The same sheet, bare, with guides for a designer."""
    return _document(design, sheet, "cover-template.html", {})
