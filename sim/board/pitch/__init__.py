"""Squares, and who and what is on them."""
