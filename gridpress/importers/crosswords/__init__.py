"""Crosswords in .puz, ipuz and a newspaper's JSON."""
