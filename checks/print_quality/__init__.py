"""Checks of how pages are set and printed, whatever kind of puzzle they hold."""
