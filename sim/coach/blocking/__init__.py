"""Blocks, blitzes and fouls."""
