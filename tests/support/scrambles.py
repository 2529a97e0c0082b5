"""Books of scrambles for tests. The words and clues are model-written."""

from support.books import POOLS, write_book

FRUIT = {
    "lemon": "A sour yellow fruit",
    "melon": "Large and sweet with a hard rind",
    "pear": "It is wider at the bottom than at the top",
    "banana": "Monkeys are said to love it",
    "passion fruit": "Purple and wrinkled when ripe; full of seeds that you eat with a spoon",
    "grape": "Grows in bunches",
    "cherry": "",
    "peach": "Its skin is furry",
    "mango": "A tropical fruit with a large flat stone",
    "kiwi": "Shares its name with a bird",
}
PUZZLES = """puzzles = [
  { kind = "scramble", title = "Fruit", words = 10, message = "Eat a ripe one" },
  { kind = "scramble", title = "Seaside", words = 8, word_bank = true, difficulty = "easy" },
]"""


def pool(words):
    clues = words if isinstance(words, dict) else dict.fromkeys(words, "")
    return "word,clue\n" + "".join(f"{word},{clue}\n" for word, clue in clues.items())


def write_scrambles(folder, puzzles=PUZZLES, pools=None, themes=0, **options):
    pools = pools or {"fruit": FRUIT, "seaside": POOLS["Seaside"]}
    files = {f"pools/part-one/{name}.csv": pool(words) for name, words in pools.items()}
    return write_book(folder, themes, section=puzzles, files=files, **options)


def write_scramble(folder, words, keys="", **options):
    """A book of one scramble, "Words"."""
    puzzles = f'[[section.puzzles]]\nkind = "scramble"\ntitle = "Words"\n{keys}'
    return write_scrambles(folder, puzzles, {"words": words}, **options)
