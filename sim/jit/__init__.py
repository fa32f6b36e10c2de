"""What lets one source run both as plain Python and compiled. It knows nothing of the game."""
