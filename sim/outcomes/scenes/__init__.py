"""Small set pieces whose odds are asked for."""
