"""Playing many matches: chunks on threads, progress, and what is kept on disk."""
