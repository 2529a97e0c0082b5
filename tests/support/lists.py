"""A book with a word search of each place and style of list."""

from support.books import POOLS, write_book

# Model-written.
CLUES = {
    "tulip": "A Dutch flower",
    "daisy": "Children make chains of it, sitting on the grass in the park on a summer day",
    "spade": "It digs",
    "hedge": "A living fence",
    "rose bush": "A thorny shrub",
    "compost": "___ heap",
    "trowel": "A small tool for planting",
    "lawn": "It is mown",
}
PASSAGE = (
    "The **morning** came over the **still waters**, and the **gulls** woke. “Good **morning**,” "
    "said the **baker**’s boy, whose **well-worn** old **basket** smelled of **bread**.\n\n"
    "By noon the **sky** was **clear**."
)
THEMES = {
    "clues": {"title": "Garden", "list_style": "clues"},
    "no-vowels": {"title": "Seaside", "list_style": "no-vowels", "message": "Dive in"},
    "anagrams": {"title": "Kitchen", "list_style": "anagrams"},
    "passage": {"title": "Dawn", "passage": PASSAGE},
    "side": {"title": "Space", "list": "side"},
    "facing": {"title": "Music", "list": "facing", "trivia": "Drums are old."},
}


def clued(clues):
    return "word,clue\n" + "".join(f'{word},"{clue}"\n' for word, clue in clues.items())


def write_lists(folder, names=tuple(THEMES), top="", contract="words = 8", pools=None):
    files = {"pools/part-one/garden.csv": clued(CLUES)} if "clues" in names else {}
    themes = [THEMES[name] for name in names]
    return write_book(folder, themes, top, contract, pools=POOLS | (pools or {}), files=files)
