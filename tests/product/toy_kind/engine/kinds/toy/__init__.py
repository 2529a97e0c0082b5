"""The missing digit: a toy kind of puzzle."""
