"""The match, its drives and its turns, and the loop that runs their steps."""
