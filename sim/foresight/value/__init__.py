"""The value of a position: a team's expected final score, as learned from self-play."""
