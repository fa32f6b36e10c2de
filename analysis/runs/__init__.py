"""Playing many matches: chunks on threads or a cluster, progress, and what is kept on disk."""
