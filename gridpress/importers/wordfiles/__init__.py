"""Word files as people save them: spreadsheets, JSON and plain text."""
