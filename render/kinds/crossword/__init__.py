"""Crosswords on the page and on the screen."""
