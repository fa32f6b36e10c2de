"""The values of a rule that a sweep can move."""
