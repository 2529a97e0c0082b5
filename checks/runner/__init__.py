"""Running the checks on a PDF, and settling what they found."""
