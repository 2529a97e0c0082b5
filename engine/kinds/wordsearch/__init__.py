"""Word searches: choose the words, place them, prove the grid."""
