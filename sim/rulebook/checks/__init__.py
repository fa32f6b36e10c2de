"""Whether a rule makes sense as it is written."""
