"""From a book's sources to what the checks expect of its pages, without asking the renderer."""
