"""One match, told as text and as pictures of the pitch."""
