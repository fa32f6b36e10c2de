"""The one record that holds a match: its state, its rules and its coach's notes."""
