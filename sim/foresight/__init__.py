"""Looking ahead: copies of a match are played on, and the positions that they reach are valued."""
