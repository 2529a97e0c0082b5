"""The Latin square: a toy kind of puzzle on the board."""
