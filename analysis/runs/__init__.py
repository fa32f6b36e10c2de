"""Playing many matches: chunks on threads or a cluster, progress, and what is kept on disk."""

# For the processes that are pitchlab's own. Collecting garbage more often only costs time.
OBJECTS_BETWEEN_COLLECTIONS = 100_000
