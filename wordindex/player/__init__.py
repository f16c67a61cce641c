"""The player: one page for every kind of puzzle. Python works out its tables, and its scripts look things up."""
