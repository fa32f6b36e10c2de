"""When to use a spell, a card or an option, and on whom."""
