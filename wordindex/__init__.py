"""One SQLite word index, and tools on top of it that solve, make and check word puzzles."""

import lazy_loader

# `__init__.pyi` lists the public names. Each is loaded on first use, so that a command imports only what it runs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
