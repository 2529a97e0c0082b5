"""Mazes: their cells, their passages and their grades."""
