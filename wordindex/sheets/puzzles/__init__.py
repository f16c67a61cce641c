"""A file for each kind of puzzle. Its `drawing` gives the rule to print, and the puzzle as a block."""
