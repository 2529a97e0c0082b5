"""Other programs' files to pools and .xd."""
