"""What the checks are told, what they read from a PDF, and what they report."""
