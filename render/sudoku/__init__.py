"""Printing sudokus."""
