"""Word searches: words hidden along straight lines. Solving, checking and hinting are the grid's."""
