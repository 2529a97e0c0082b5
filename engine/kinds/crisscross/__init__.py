"""Criss-crosses: a list of words joined into an open crossword."""
