"""Scripts that make the files in `wordindex/data` from their sources."""
