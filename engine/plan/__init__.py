"""A book's plan: book.toml, and what it asks for."""
