"""Word ladders: cold, cord, card, ward, warm."""
