"""Building and editing the index."""
