"""Fonts, the measure of text, and the fixed texts."""
