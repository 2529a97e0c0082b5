"""The page plan, and the pages that are the same for every kind of puzzle."""
