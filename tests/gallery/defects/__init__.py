"""Each module here has a list `DEFECTS`."""
