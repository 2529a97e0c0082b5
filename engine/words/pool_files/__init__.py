"""Pool files: reading, editing and writing them. Entries are tidied here, and never judged."""
