"""Running the checks: their register, what they are told, and what they report."""
