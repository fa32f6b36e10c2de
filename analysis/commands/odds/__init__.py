"""The `odds` command."""
