"""Criss-crosses and fill-ins. The crossword's own checks prove their numbers and their shape."""
