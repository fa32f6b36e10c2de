"""Applies the effects of house rules."""
