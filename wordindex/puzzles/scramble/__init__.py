"""Scrambles: a list of words, each with its letters mixed."""
