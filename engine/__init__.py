"""Sources to proven puzzles. No browser, no PDF."""
