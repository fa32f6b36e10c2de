"""Reads, checks and describes rules, teams and editions, and packs them for the engine."""
