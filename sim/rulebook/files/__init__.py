"""YAML and sheets in, and YAML out."""
