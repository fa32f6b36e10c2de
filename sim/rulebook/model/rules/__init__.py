"""A rule and its parts."""
