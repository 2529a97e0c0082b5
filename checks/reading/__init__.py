"""What a reader finds on a page, whatever kind of puzzle it holds."""
