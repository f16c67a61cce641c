"""A folder for each kind of puzzle. `kind.py` says what one provides, and `kinds.py` lists them."""
