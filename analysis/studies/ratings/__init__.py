"""How strong a team is, and what a roster's positions are worth."""
