"""Sudoku: 9x9 in four grades, and 4x4 and 6x6 for children."""
