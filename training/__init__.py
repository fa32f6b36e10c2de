"""Finding the weights that the coach plays by."""
