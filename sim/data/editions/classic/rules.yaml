# The built-in weathers are worded for this edition, and it has no prayers.
weathers: []
prayers: []
