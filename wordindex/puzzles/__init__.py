"""One folder a puzzle: `rules` says what is allowed, `notation` reads what people type, and `solve` answers."""
