"""The ages at which puzzles and their pages change."""

YOUNG = 8  # Readers of this age or less get large boxes, fewer words and a worked example.
OLDER_CHILD = 11


def is_at_most(age: int | None, years: int) -> bool:
    """With no age given, the readers are adults."""
    return age is not None and age <= years
