"""Thirty fonts that a user might choose, from the fontpkg-* packages of the `test` extra."""

import shutil
from importlib.resources import files

FAMILIES = {
    "serif": ["Libre Baskerville", "Lora", "Domine", "Bodoni Moda", "Marcellus"],
    "slab": ["Arvo", "Antic Slab", "Sanchez", "Alfa Slab One"],
    "mono": ["DM Mono", "Space Mono", "Fira Code", "Press Start 2P"],
    "script": ["Dancing Script", "Pacifico", "Caveat", "Indie Flower", "Satisfy", "Lobster"],
    "condensed": ["Abel", "Oswald", "Instrument Serif"],
    "wide": ["Gravitas One", "Orbitron"],
    "tall x-height": ["Anton", "Varela Round"],
    "small x-height": ["Crimson Text", "Josefin Sans"],
    "capitals only": ["Bebas Neue", "Cinzel"],
}
FONTS = [family for families in FAMILIES.values() for family in families]


def copy_font(family, folder):
    """Put the family's regular face in a book's folder, and give the file's name."""
    package = files(f"fontpkg_{family.lower().replace(' ', '_')}")
    upright = [path for path in sorted(package.glob("files/*.ttf")) if "Italic" not in path.name]
    regular = next((path for path in upright if "Regular" in path.name), upright[0])
    shutil.copy(regular, folder / regular.name)
    return regular.name
