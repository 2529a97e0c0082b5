"""Small books for tests."""

import json
from pathlib import Path

from gridpress.delivery.build import print_interior
from gridpress.pipeline.options import Options
from gridpress.pipeline.prepare import prepare
from gridpress.pipeline.sources import load_source
from support.shared_browser import warm_chromium

# Model-written. Each has 24 entries that keep the contract together, and no word is in two.
POOLS = {
    "Garden": "tulip, daisy, spade, hedge, rose bush, compost, trowel, seedling, lawn, weeds, "
    "orchard, blossom, bird bath, gravel, fence, pansy, lilac, sunflower, mulch, trellis, "
    "beehive, greenhouse, clover, nettle",
    "Seaside": "beach, pebble, starfish, harbour, lifeboat, seaweed, crab, pier, tide, dune, "
    "ice cream, anchor, lobster, jetty, cliff, sailor, deck chair, wave, gull, oyster, "
    "kayak, lighthouse, rock pool, breeze",
    "Kitchen": "kettle, spoon, oven, whisk, teapot, ladle, flour, butter, apron, saucer, "
    "frying pan, grater, recipe, pantry, toaster, sugar, napkin, freezer, blender, jam jar, "
    "pepper, rolling pin, sieve, dough",
    "Music": "piano, violin, trumpet, drum, melody, chorus, guitar, flute, tempo, banjo, "
    "opera, harp, cello, ballad, rhythm, lyrics, oboe, encore, jazz band, tuba, "
    "concert, xylophone, octave, waltz",
    "Space": "planet, comet, rocket, orbit, galaxy, moon, saturn, meteor, nebula, eclipse, "
    "crater, venus, lunar, gravity, milky way, launch, cosmos, jupiter, rover, quasar, "
    "mars, telescope, pluto, zenith",
    "Farm": "tractor, barn, sheep, piglet, meadow, plough, harvest, goat, stable, wheat, "
    "donkey, hay bale, chicken, dairy, fleece, calf, paddock, turnip, rooster, silo, "
    "pony, scarecrow, maize, trough",
}
POOLS = {title: words.split(", ") for title, words in POOLS.items()}


def _toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)


def write_book(
    folder,
    themes=3,
    top="",
    contract="",
    css="",
    templates=None,
    *,
    difficulty="medium",
    pools=None,
    section="",
    end="",
    files=None,
    title="Small Book",
):
    """A book of one section, "Part One", whose pools are pools/part-one/<theme>.csv.

    `themes` is a count, or a list of titles and of tables like {"title": "Farm", "shape": "star"}.
    `pools` gives entries by title, over POOLS. `top`, `contract`, `section` and `end` are lines
    of TOML for those places. `templates` and `files` give contents by name.
    """
    from gridpress.engine.plan.model import slug

    folder, pools = Path(folder), POOLS | (pools or {})
    themes = list(POOLS)[:themes] if isinstance(themes, int) else themes
    files = {f"templates/{name}": text for name, text in (templates or {}).items()} | (files or {})
    files["book.toml"] = (
        f'format = 1\ntitle = {_toml(title)}\nauthor = "Gridpress"\n{top}\n\n'
        f'[contract]\n{contract}\n\n[[section]]\ntitle = "Part One"\n'
        f'difficulty = "{difficulty}"\nthemes = [{", ".join(map(_toml, themes))}]\n'
        f"{section}\n{end}\n"
    )
    for name in (theme["title"] if isinstance(theme, dict) else theme for theme in themes):
        if name in pools:
            lines = ["word,confidence,note", *pools[name], ""]
            files.setdefault(f"pools/part-one/{slug(name)}.csv", "\n".join(lines))
    if css:
        files["style.css"] = css
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def prepared(source, **options):
    return prepare(load_source(Path(source), Options(**options)))


def print_book(source, edition="print", **options):
    """Print a book's folder or a bare file, unverified, to a PDF beside it."""
    pdf = Path(source).with_name(f"{Path(source).stem}-{edition}.pdf")
    chromium = warm_chromium()  # first, so that it starts while the engine works
    pdf.write_bytes(print_interior(prepared(source, **options), chromium, edition))
    return pdf
