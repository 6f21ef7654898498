"""A board is a string with a letter for each tile, row by row. Q is the Qu tile."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache

from wordhall_chassis.errors import UserError
from wordhall_words.spelling import normalize

SHORTEST_WORD = 3
LARGEST_SIZE = 6

_TILE_COUNTS = [size * size for size in range(2, LARGEST_SIZE + 1)]
_POINTS = {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}


def parse_board(text: str) -> str:
    """Rows may be split by spaces, commas or slashes, and the Qu tile may be written out."""
    board = "".join(normalize(text).replace("/", " ").replace(",", " ").split())
    if stray := next((tile for tile in board if not tile.isalpha()), None):
        raise UserError(f"a board holds only letters, not {stray!r}")
    for reading in (board, board.replace("QU", "Q")):
        if len(reading) in _TILE_COUNTS:
            return reading
    counts = ", ".join(map(str, _TILE_COUNTS[:-1]))
    raise UserError(f"a board has {counts} or {_TILE_COUNTS[-1]} tiles, not {len(board):,}")


def size_of(board: str) -> int:
    return math.isqrt(len(board))


@cache
def neighbours(size: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, the cells that touch it, diagonals included."""
    places = [divmod(cell, size) for cell in range(size * size)]
    return tuple(
        tuple(
            cell
            for cell, (row, column) in enumerate(places)
            if max(abs(row - from_row), abs(column - from_column)) == 1
        )
        for from_row, from_column in places
    )


def tiles_for(word: str) -> str | None:
    """The tiles that spell a word. No tiles spell a Q without its U."""
    return word.replace("QU", "Q") if word.count("Q") == word.count("QU") else None


def trace(board: str, word: str) -> tuple[int, ...] | None:
    """A path of touching cells that spells the word and uses no cell twice."""
    tiles = tiles_for(word)
    if not tiles or not Counter(tiles) <= Counter(board):
        return None
    around = neighbours(size_of(board))

    def extend(path: tuple[int, ...], choices: Iterable[int]) -> tuple[int, ...] | None:
        if len(path) == len(tiles):
            return path
        for cell in choices:
            fits = board[cell] == tiles[len(path)] and cell not in path
            if fits and (whole := extend((*path, cell), around[cell])):
                return whole
        return None

    return extend((), range(len(board)))


def points_for(word: str, size: int) -> int:
    """Qu counts as two letters."""
    if size == LARGEST_SIZE and len(word) >= 9:
        return 2 * len(word)
    return 11 if len(word) >= 8 else _POINTS.get(len(word), 0)


def best_first(words: Iterable[str]) -> list[str]:
    """Longest first, then by alphabet."""
    return sorted(sorted(words), key=len, reverse=True)
