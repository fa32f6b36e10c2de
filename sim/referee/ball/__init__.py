"""The ball, on the ground and in the air."""
