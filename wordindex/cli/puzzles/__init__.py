"""A file for each kind of puzzle, with its commands: `solve`, `make`, `check` and `hint`."""
