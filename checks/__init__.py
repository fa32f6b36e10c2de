"""Slow checks of correctness and realism. The tests run some of them on fewer matches."""
