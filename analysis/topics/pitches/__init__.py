"""Is each pitch fair?"""
