"""Small books of criss-crosses, and a slow, plain judge of them."""

from itertools import permutations, product

from support.books import write_book

# Model-written.
OCEAN = {
    "whale": "The largest animal in the sea",
    "octopus": "It has eight arms",
    "coral": "Reefs are built from it",
    "sea horse": "A fish whose father carries the eggs, in a pouch (8 letters)",
    "anchor": "It holds a ship in place",
    "crab": "It walks sideways",
    "oyster": "It may hide a pearl",
    "island": "Land with water all round",
}
# The first three agree wherever the fourth can cross them, so a fill needs starters.
RHYMES = ["batter", "latter", "matter", "teetotal", "tree", "rate"]
CLUED, FILL_IN = "pools/part-one/ocean.csv", "pools/part-one/rhymes.csv"
PUZZLES = (
    '{ kind = "crisscross", title = "Ocean", word_bank = true, trivia = "Salt water only." }, '
    '{ kind = "crisscross", title = "Rhymes" }'
)


def pool_text(clues):
    return "word,confidence,clue\n" + "".join(f'{word},,"{clue}"\n' for word, clue in clues.items())


def write_criss_crosses(folder, top="", contract='words = "all"', ocean=OCEAN, puzzles=PUZZLES):
    files = {CLUED: pool_text(ocean), FILL_IN: pool_text(dict.fromkeys(RHYMES, ""))}
    return write_book(folder, 0, top, contract, section=f"puzzles = [{puzzles}]", files=files)


def letters_of(rows):
    return {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row) if sign != "."}


def runs_of(rows):
    """The cells of each run of two letters or more."""
    cells, runs = letters_of(rows), []
    for (r, c), (down, across) in product(cells, ((0, 1), (1, 0))):
        if (r - down, c - across) not in cells:
            run = [(r, c)]
            while (onward := (run[-1][0] + down, run[-1][1] + across)) in cells:
                run.append(onward)
            if len(run) > 1:
                runs.append(tuple(run))
    return runs


def spelt(rows):
    return sorted("".join(rows[r][c] for r, c in run) for run in runs_of(rows))


def is_joined(rows):
    runs = [set(run) for run in runs_of(rows)]
    reached = runs[0]
    for _, run in product(runs, runs):
        reached = reached | run if reached & run else reached
    return reached == set(letters_of(rows))


def every_fill(rows, starters):
    """By trying each order of the words of each length."""
    runs, words, fills = sorted(runs_of(rows), key=len), spelt(rows), []
    lengths = sorted(set(map(len, words)))
    for orders in product(*(permutations([w for w in words if len(w) == n]) for n in lengths)):
        fill = {(r, c): rows[r][c] for r, c in starters}
        laid = zip(runs, (word for order in orders for word in order), strict=True)
        pairs = (pair for run, word in laid for pair in zip(run, word, strict=True))
        if all(fill.setdefault(at, letter) == letter for at, letter in pairs):
            fills.append(fill)
    return fills
