"""Odds of casting, injury and weather: exact, and sampled by the million."""
