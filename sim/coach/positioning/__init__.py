"""Where the players without the ball should stand."""
