"""Reading a printed board of any kind, and counting its solutions."""
