"""One module for each question. Each returns a tidy DataFrame."""
