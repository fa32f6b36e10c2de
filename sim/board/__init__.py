"""The match record, its geometry and dice, and what a roll needs here and now."""
