"""Markdown and Word documents: their headings, lists and tables as word lists."""
