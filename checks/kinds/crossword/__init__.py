"""Crosswords, read from the page and proved."""
