"""Single puzzles and answers, as pictures for other programs."""
