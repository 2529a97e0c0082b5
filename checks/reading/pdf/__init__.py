"""What is on each page of a PDF."""
