"""Command `c` is `c` in `c.py`. Each imports its heavy parts when called, so --help is quick."""
