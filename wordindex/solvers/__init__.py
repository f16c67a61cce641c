"""One module a puzzle, and the rules that they share."""
