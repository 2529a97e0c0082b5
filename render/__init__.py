"""Puzzles to PDF."""
