"""Solvers too plain to be wrong. They share no code with wordindex."""

import itertools
from functools import cache


@cache
def one_move(first, second, add_remove=False):
    if len(first) == len(second):
        return sum(a != b for a, b in zip(first, second, strict=True)) == 1
    short, long = sorted((first, second), key=len)
    return add_remove and short in [long[:at] + long[at + 1 :] for at in range(len(long))]


def ladders(words, start, end, add_remove=False):
    words = {*words, end}
    paths, seen = [[start]], {start}
    while paths and end not in seen:
        paths = [[*path, word] for path in paths for word in words - seen if one_move(path[-1], word, add_remove)]
        seen |= {path[-1] for path in paths}
    return sorted(path for path in paths if path[-1] == end)


def ladders_of(words, start, steps):
    """The shortest ladders to each word that is just so many steps away."""
    paths, seen = [[start]], {start}
    for _ in range(steps):
        paths = [[*path, word] for path in paths for word in set(words) - seen if one_move(path[-1], word)]
        seen |= {path[-1] for path in paths}
    return paths


def island(words, start):
    members = {start}
    while more := {word for word in words if any(one_move(word, member) for member in members)} - members:
        members |= more
    return members


def touching(first, second, no_diagonals=False):
    distances = abs(first[0] - second[0]), abs(first[1] - second[1])
    return (sum(distances) if no_diagonals else max(distances)) == 1


def grid_words(words, board, no_diagonals=False, reuse_tiles=False):
    tiles = {(row, column): tile for row, line in enumerate(board) for column, tile in enumerate(line)}
    beside = {cell: {other: tiles[other] for other in tiles if touching(cell, other, no_diagonals)} for cell in tiles}

    def traceable(rest, path):
        return not rest or any(
            traceable(rest[len(tile) :], [*path, cell])
            for cell, tile in (beside[path[-1]] if path else tiles).items()
            if (tile == "?" or rest.startswith(tile)) and (reuse_tiles or cell not in path)
        )

    return {word for word in words if traceable(word, [])}


def grid_paths(word, board):
    cells = [(row, column) for row, tiles in enumerate(board) for column in range(len(tiles))]
    paths = [[]]
    for letter in word:
        paths = [
            [*path, cell]
            for path in paths
            for cell in cells
            if board[cell[0]][cell[1]] == letter and cell not in path and (not path or touching(path[-1], cell))
        ]
    return paths


def straight_paths(word, board, no_diagonals=False):
    """Each is a list of [row, column] from 1."""
    tiles = {(row, column): tile for row, line in enumerate(board, 1) for column, tile in enumerate(line, 1)}
    found = []
    for (row, column), down, right in itertools.product(tiles, (-1, 0, 1), (-1, 0, 1)):
        rest, path = word, []
        while rest and (tile := tiles.get((row, column))) and (tile == "?" or rest.startswith(tile)):
            rest, path = rest[len(tile) :], [*path, [row, column]]
            row, column = row + down, column + right
        if not rest and touching((0, 0), (down, right), no_diagonals) and path not in found:
            found.append(path)
    return found


def fits(word, rack):
    return sum(max(word.count(letter) - rack.count(letter), 0) for letter in set(word)) <= rack.count("?")


def anagrams(words, letters):
    words = [word for word in sorted(words) if fits(word, letters)]

    def grow(chosen, first):
        used = "".join(chosen)
        if len(used) == len(letters):
            yield chosen
        for at in range(first, len(words)):
            if fits(used + words[at], letters):
                yield from grow([*chosen, words[at]], at)

    return sorted(grow([], 0))


def jumble_answers(words, clues, lengths):
    readings = [[word for word in words if sorted(word) == sorted(scramble)] for scramble, _ in clues]
    pools = {
        tuple(sorted(word[place - 1] for word, (_, circles) in zip(reading, clues, strict=True) for place in circles))
        for reading in itertools.product(*readings)
    }
    slots = [[word for word in words if len(word) == length] for length in lengths]
    return sorted(list(answer) for answer in itertools.product(*slots) if tuple(sorted("".join(answer))) in pools)


def matches(word, parts):
    """`parts` are `*`, or the letters allowed in one place."""
    if not parts:
        return not word
    if parts[0] == "*":
        return any(matches(word[at:], parts[1:]) for at in range(len(word) + 1))
    return bool(word) and word[0] in parts[0] and matches(word[1:], parts[1:])


def wordle_colours(guess, answer):
    """As the game does it: greens first, then yellows from the left while the answer has a letter to spare."""
    spare = [own for guessed, own in zip(guess, answer, strict=True) if guessed != own]
    colours = ""
    for guessed, own in zip(guess, answer, strict=True):
        colours += "g" if guessed == own else "y" if guessed in spare else "."
        if colours[-1] == "y":
            spare.remove(guessed)
    return colours


def chains(words, sides, size):
    """Of just so many words, with none to spare at either end."""
    side_of = {letter: side for side in sides for letter in side}
    words = [
        word
        for word in words
        if len(word) >= 3
        and set(word) <= side_of.keys()
        and all(side_of[one] != side_of[other] for one, other in itertools.pairwise(word))
    ]

    def is_whole(chain):
        return set("".join(chain)) == side_of.keys()

    return sorted(
        list(chain)
        for chain in itertools.permutations(words, size)
        if all(one[-1] == other[0] for one, other in itertools.pairwise(chain))
        and is_whole(chain)
        and not is_whole(chain[1:])
        and not is_whole(chain[:-1])
    )


def covers(words, board):
    """Each set of words that uses every tile once, and of which one touches two opposite sides."""
    places = [(word, path) for word in words if len(word) >= 4 for path in grid_paths(word, board)]

    def spans(path):
        return len({row for row, _ in path}) == len(board) or len({column for _, column in path}) == len(board[0])

    def grow(chosen, free):
        if not free:
            yield chosen
        for word, path in places if free else ():
            if min(free) in path and free.issuperset(path) and word not in dict(chosen):
                yield from grow([*chosen, (word, path)], free.difference(path))

    tiles = set(itertools.product(range(len(board)), range(len(board[0]))))
    return {frozenset(dict(chosen)) for chosen in grow([], tiles) if any(spans(path) for _, path in chosen)}
