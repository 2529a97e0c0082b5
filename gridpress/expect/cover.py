"""The texts that a book's sources ask for on its cover."""

from collections.abc import Sequence
from hashlib import sha256

from gridpress.checks.model.expected import CoverTexts
from gridpress.checks.model.expected_texts import Text
from gridpress.engine.files.markdown import typed_lines, typed_paragraphs
from gridpress.engine.files.own_design import own_file, restyled
from gridpress.engine.plan.model import Cover, Plan, PuzzleSpec
from gridpress.expect.file_digests import design_files, digest
from gridpress.expect.puzzles import dotted, fixed, given
from gridpress.render.text.fixed_texts import texts_of


def _extras(*texts: str) -> tuple[Text, ...]:
    return given(Text(text, "", needed=False) for text in texts)


def cover_texts(plan: Plan, puzzles: Sequence[PuzzleSpec], fonts: frozenset[str]) -> CoverTexts:
    """`puzzles` are those that are printed."""
    kinds = dict.fromkeys(spec.kind for spec in puzzles)
    keys = [*kinds, "with_answers"]
    if plan.large_print:
        keys.insert(0, "large_print")
    count = fixed(plan, "puzzle_count", count=len(puzzles))
    noun = fixed(plan, "puzzle_count", count="").strip().strip(":")
    title = Text(plan.title, "the title")
    front = given((title, Text(plan.subtitle, "the subtitle"), Text(plan.author, "the author")))
    front += _extras(dotted(*(fixed(plan, key) for key in keys)), str(len(puzzles)), noun)
    lines = (line for text in typed_paragraphs(plan.cover.back_text) for line in typed_lines(text))
    typed = (Text("".join(span.text for span in line), "the back's text") for line in lines)
    back = given((title, *typed))
    if not plan.cover.back_text:
        titles = [one.title for one in plan.sections] + [spec.title for spec in puzzles]
        rules = (texts_of(plan).get(f"{kind}_rules", "") for kind in kinds)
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
