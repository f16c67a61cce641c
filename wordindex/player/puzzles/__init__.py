"""A file for each kind of puzzle. Its `game` gives all that the script of that name in `static/puzzles` looks up."""
