"""The topics of the report. Each is one folder, with its study, charts and page."""
