"""Forks: what a match's house rules are worth, found by playing each turn without them too."""
