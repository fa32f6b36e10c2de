"""Whom a house rule's effect touches, and whether it applies. Nothing here rolls a die."""
