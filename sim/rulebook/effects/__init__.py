"""The vocabulary: all that a verb, a moment, a condition or a trait is, outside the engine."""
