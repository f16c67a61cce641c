"""The words that one question may use, and what there is to say about a word."""
