"""What a kind of puzzle is given to draw the cover's art with."""

from dataclasses import dataclass

from gridpress.render.parts.cover_palette import Palette
from gridpress.render.parts.cover_sheet import Area, CoverSheet
from gridpress.render.text.faces import Face


@dataclass(frozen=True)
class Stage:
    """The art fills the sheet. What should catch the eye goes in `area`, and outside `taken`."""

    sheet: CoverSheet
    area: Area
    taken: tuple[Area, ...]
    clear: Area  # for art in one piece: a part of `area` that the title leaves whole
    colours: Palette
    face: Face  # has the book's alphabet
    seed: str
    blocked: frozenset[str] = frozenset()  # the words that its letters must not spell by chance

    def letter(self, letter: str, size: float, x: float, y: float, colour: str) -> str:
        """A letter centred on a point. It is an outline, since text may not run off the sheet."""
        x, y = x - self.face.advances[letter] * size / 2, y + self.face.cap_height * size / 2
        return f'<path d="{self.face.outline(letter, size, x, y)}" fill="{colour}"/>'
