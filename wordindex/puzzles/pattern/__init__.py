"""Crossword and Wordle patterns: `c?t`, `*ing`, `[bc]@#`, or a regular expression."""
