"""The texts that a book's sources order. Nothing here asks the renderer what it printed."""
