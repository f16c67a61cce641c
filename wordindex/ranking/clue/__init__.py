"""Ranking words by how well they fit a crossword clue."""
