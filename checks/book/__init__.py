"""The book as a whole, against what its sources ask for."""
