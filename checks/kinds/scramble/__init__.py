"""Word scrambles: shuffled words, and a blank for each letter."""
