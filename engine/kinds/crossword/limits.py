"""How large a crossword may be. Each limit is far above real use, and is refused by name."""

MAX_GRID_SIDE = 100  # cells; a Sunday puzzle has 21
MAX_CHARACTERS = 2_000_000  # without spaces and base64; a newspaper's 15×15 has 150,000
MAX_LINES = 100_000  # of an .xd file
MAX_PUZ_BYTES = 2_000_000  # a Sunday puzzle has 5,000
MAX_CLUES = 20_000
MAX_TEXT_LENGTH = 20_000  # characters in one clue or one line of metadata
MAX_REBUS_LENGTH = 100  # characters in one cell, all its readings together
MAX_MARKUP_DEPTH = 20  # styles inside styles
MAX_LAYERS = 50  # on one cell
MAX_PROPERTIES = 50  # in one rule of ## Design
MAX_ART_CHARACTERS = 100_000_000  # all layers' values, counted once for each cell that has them
MAX_IMAGE_PIXELS = 40_000_000  # one picture or overlay; a newspaper's has 13 million
MAX_TOTAL_PIXELS = 100_000_000  # all pictures of one puzzle
MAX_DOWNLOAD_BYTES = 20_000_000
MAX_DOWNLOAD_SECONDS = 30.0
MAX_PROBLEMS = 200  # errors listed before reading stops
