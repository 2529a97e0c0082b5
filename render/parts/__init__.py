"""What the kinds of puzzle and the pages are both built from: blocks, headings and pictures."""
