"""Mazes on the page."""
