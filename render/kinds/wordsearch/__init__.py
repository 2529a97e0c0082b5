"""Word searches on the page."""
