"""Word searches, read from the page and solved."""
