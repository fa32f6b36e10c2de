"""Team lists and race rosters, read as a team file."""
