"""Where a player can go, and by which way."""
