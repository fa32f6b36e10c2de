"""Models into the arrays that the engine plays on."""
