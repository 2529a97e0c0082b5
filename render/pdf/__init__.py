"""Chromium, and the finishing of what it prints."""
