"""Crosswords: one model, and the reader and the writer of .xd."""
