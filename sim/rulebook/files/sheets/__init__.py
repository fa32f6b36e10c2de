"""Price lists, dice tables and teams in spreadsheets, read into the documents that YAML gives."""
