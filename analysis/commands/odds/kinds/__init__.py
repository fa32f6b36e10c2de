"""Each kind of odds: its flags, and its scene or its table."""
