"""The command line: it reads the options, calls a command and prints its result."""
