"""Price lists and dice tables, read as a rule file."""
