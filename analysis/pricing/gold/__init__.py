"""What gold buys, which turns a gain in score into a price."""
