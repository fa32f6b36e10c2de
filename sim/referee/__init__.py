"""Plays the match: asks the coach, rolls the dice and applies effects."""
