"""A file for each kind of puzzle, with four functions.

`rule_for(puzzle, style)` is how to play. `body(puzzle, room, style, worked)` is the puzzle, with one answer filled in
if it is `worked`, and `can_be_worked(puzzle)` is whether that would leave enough to do. `key(puzzle, room, style)` is
the answers. A body and a key are blocks to stack, which are parted only if no page holds them all. A body that is
narrower than its room may stand beside others.
"""
