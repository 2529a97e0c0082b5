"""Crosswords: one model, its readers and the .xd writer."""
