"""Printed pages: puzzles to hand out, and their answer key."""
