"""What a book's sources ask of its cover, and what `gridpress cover` recorded of it."""

import json
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from gridpress.checks.model.expected import CoverTexts, ExpectedCover
from gridpress.checks.model.expected_texts import Text
from gridpress.engine.files.markdown import typed_lines, typed_paragraphs
from gridpress.engine.files.own_design import own_file, restyled
from gridpress.engine.plan.model import Cover, Plan
from gridpress.expect.file_digests import design_files, digest
from gridpress.expect.own_design import has_shadows
from gridpress.expect.puzzles import dotted, fixed, given
from gridpress.expect.sources import BookSources

COVER_RECORD = "cover.json"


def _extras(*texts: str) -> tuple[Text, ...]:
    return given(Text(text, "", needed=False) for text in texts)


def _cover_texts(sources: BookSources) -> CoverTexts:
    plan, fonts = sources.plan, sources.page.fonts
    puzzles = [planned.spec for chapter in sources.chapters for planned in chapter.puzzles]
    kinds = dict.fromkeys(spec.kind for spec in puzzles)
    keys = [*kinds, "with_answers"]
    if plan.large_print:
        keys.insert(0, "large_print")
    count = fixed(sources, "puzzle_count", count=len(puzzles))
    noun = fixed(sources, "puzzle_count", count="").strip().strip(":")
    title = Text(plan.title, "the title")
    front = given((title, Text(plan.subtitle, "the subtitle"), Text(plan.author, "the author")))
    front += _extras(dotted(*(fixed(sources, key) for key in keys)), str(len(puzzles)), noun)
    lines = (line for text in typed_paragraphs(plan.cover.back_text) for line in typed_lines(text))
    typed = (Text("".join(span.text for span in line), "the back's text") for line in lines)
    back = given((title, *typed))
    if not plan.cover.back_text:
        titles = [one.title for one in plan.sections] + [spec.title for spec in puzzles]
        rules = (sources.texts.get(f"{kind}_rules", "") for kind in kinds)
        back += _extras(plan.subtitle, count, *titles, *rules)
    bare = bool(plan.cover.art) and not plan.cover.lettering
    own_template = bool(own_file(plan.folder, "templates/cover.html"))
    spine = _extras(plan.title, plan.author)
    sides = () if bare else front, back, spine
    fit, colour = plan.cover.art_fit if plan.cover.art else "", plan.cover.colour
    return CoverTexts(*sides, fonts, restyled(plan.folder), own_template, bare, fit, colour)


def cover_settings(plan: Plan) -> dict[str, str]:
    """What shapes the cover besides its texts, by its key in book.toml."""
    cover, look = plan.cover, plan.look
    fonts = look.font, look.heading_font, look.bold_font, look.italic_font
    return {
        "style": plan.look.style,
        "layout": cover.layout,
        "title_place": cover.title_place,
        "colour": cover.colour.upper(),
        "words": ", ".join(cover.words),
        "art": sha256(cover.art.read_bytes()).hexdigest() if cover.art else "",
        **({"art_fit": cover.art_fit} if cover.art_fit != Cover.art_fit else {}),
        "lettering": str(cover.lettering),
        "fonts": digest(fonts),
        **{name: digest(own) for name, own in design_files(plan.folder, of_cover=True).items()},
    }


def expected_cover(cover: ExpectedCover, sources: BookSources | None) -> ExpectedCover:
    """`cover`, with what its sources ask and what the record beside its file says."""
    path = cover.path
    if sources:
        cover = replace(
            cover,
            paper=sources.plan.paper,
            ink=sources.plan.ink,
            spine=sources.plan.cover.spine_width,
            texts=_cover_texts(sources),
            pdfx=sources.pdfx,
            has_shadows=has_shadows(sources.plan.folder, on_cover=True),
        )
    with suppress(OSError, ValueError, KeyError, TypeError):  # a cover need not be ours
        record = json.loads(path.with_name(COVER_RECORD).read_bytes())
        if path.name == "cover.pdf" and cover.spine in (0, record["spine_width"]):
            # A width that was typed in holds only for the page count of that day.
            spine, pages = float(record["spine_width"]), int(record["pages"])
            cover = replace(cover, spine=spine, spine_pages=pages)
        cover = replace(cover, recorded=record["sha256"] == sha256(path.read_bytes()).hexdigest())
        if sources and cover.recorded:
            now, then = cover_settings(sources.plan), record["settings"]
            now, then = ({"art_fit": Cover.art_fit, **settings} for settings in (now, then))
            # An earlier release recorded fewer.
            changed = (key for key in now if now[key] != then.get(key, now[key]))
            cover = replace(cover, changed=tuple(changed))
    return cover
