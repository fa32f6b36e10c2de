"""Tables, charts, pages and folders. It knows no topic."""
