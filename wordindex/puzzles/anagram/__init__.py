"""Anagrams: `dormitory` is `dirty room`. With blanks (`worl?`), or from part of a rack."""
