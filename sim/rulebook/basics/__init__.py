"""Errors, values and YAML documents: what every kind of file is made of."""
