"""Getting the ball, and what to do with it."""
