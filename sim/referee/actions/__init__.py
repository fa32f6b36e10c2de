"""What a player does in his action."""
