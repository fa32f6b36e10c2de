"""From paired matches to gold: estimates, intervals, the gold rate and verdicts."""
