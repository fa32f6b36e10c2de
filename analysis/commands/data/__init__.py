"""Raw rows, for questions that no other command foresees."""
