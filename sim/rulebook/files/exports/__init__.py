"""Teams as other programs write them, one or many to a file."""
