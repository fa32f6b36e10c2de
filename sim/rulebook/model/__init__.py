"""Rules, teams, leagues and the fixtures between them."""
