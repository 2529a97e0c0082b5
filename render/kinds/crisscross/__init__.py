"""Criss-crosses on paper: a crossword's grid and clues, and a table of words."""
