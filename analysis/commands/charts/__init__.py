"""The right picture for the table of any command."""
