"""The texts that a book's sources ask for. Nothing here asks the renderer what it printed."""
