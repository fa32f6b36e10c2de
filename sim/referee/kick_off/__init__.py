"""The kick, and the events of the kick-off table."""
