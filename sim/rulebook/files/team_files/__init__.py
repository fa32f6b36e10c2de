"""The keys of a team file, and the team that they make."""
