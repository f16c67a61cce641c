"""One folder a puzzle. In each, `rules` says what is allowed, `notation` reads what people type, and `solve` answers."""
