"""Reading sudokus from any page, and proving them."""
