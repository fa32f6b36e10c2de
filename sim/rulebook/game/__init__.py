"""The editions, with their rosters and skills."""
