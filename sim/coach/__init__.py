"""Choices. The coach reads the board and writes only to its own notes; it never rolls a die."""
