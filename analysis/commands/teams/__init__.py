"""The `teams` command."""
