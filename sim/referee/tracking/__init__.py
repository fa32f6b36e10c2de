"""What is counted and checked as a match is played."""
