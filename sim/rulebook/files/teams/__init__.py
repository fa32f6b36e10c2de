"""Teams, from their files or by their race."""
