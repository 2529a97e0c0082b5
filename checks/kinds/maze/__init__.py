"""Mazes, rebuilt from their printed walls and solved."""
