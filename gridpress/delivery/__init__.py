"""Printing what was prepared, proving it, and writing the files: books, covers and the rest."""
