"""`rate`: teams against a field, and a roster's positions."""
