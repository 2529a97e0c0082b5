"""book.lock: the puzzles of a frozen edition."""
