"""One of the versions of a sheet in a set for a class."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Version:
    mark: str  # Which its pages and its key have.
    level: str | None = None
