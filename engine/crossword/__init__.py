"""Crosswords: one model, a reader for each format, and the .xd writer.

To use a file: `load.load_crossword(path)` gives the puzzle and the warnings from reading it;
`lint.lint_crossword(puzzle)` gives further warnings (show both); `lint.require_complete(puzzle)`
refuses one without clues or a solution. The types are in `model`.
"""
