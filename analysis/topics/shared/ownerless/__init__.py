"""The rules that nobody buys, as the pages on pitches, weather and general rules show them."""
