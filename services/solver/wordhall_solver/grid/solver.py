"""The words on a board."""

import math
import string
import threading
from collections.abc import Iterable

import numpy as np

from wordhall_chassis.errors import UserError
from wordhall_solver.grid.trie import build_trie
from wordhall_solver.kernels import grid_layout as on
from wordhall_solver.kernels.compiled import Kernel
from wordhall_solver.kernels.layout import Array
from wordhall_words.grid.board import LARGEST_SIZE, SHORTEST_WORD, neighbours

_FIND_WORDS = Kernel("grid", "find_words")


class GridSolver:
    """Build one for a word list, and ask it about many boards, from any thread."""

    def __init__(self, words: Iterable[str], alphabet: str = string.ascii_uppercase) -> None:
        if len(alphabet) > on.MOST_LETTERS:
            raise ValueError(f"an alphabet has at most {on.MOST_LETTERS} letters")
        self._alphabet = alphabet
        self._codes = {ord(letter): code for code, letter in enumerate(alphabet)}
        nodes, text = build_trie(words, alphabet)
        tiles = np.zeros(on.MOST_CELLS, np.uint8)
        desk = _new_desk(alphabet, len(nodes))
        out = np.zeros(len(text) - len(nodes) + 1, np.int64)
        self._arrays = (nodes, text, tiles, desk, out)
        self._search = _FIND_WORDS.bind(*self._arrays)
        # Plain memory views are quicker to reach than NumPy's own arrays.
        self._tiles, self._desk, self._out = tiles.data, desk.data, out.data
        self._at_desk = threading.Lock()

    @classmethod
    def for_board(cls, board: str, words: Iterable[str]) -> "GridSolver":
        """Quick to build, in any alphabet, and good for the letters of this one board."""
        letters = "".join(sorted(set(board)))
        spellable = f"{letters}U"
        return cls((word for word in words if not word.strip(spellable)), letters)

    def solve(self, board: str, min_length: int = SHORTEST_WORD) -> list[str]:
        """In no particular order. The board is as `parse_board` gives it."""
        cells, size = len(board), math.isqrt(len(board))
        if cells != size * size or cells > on.MOST_CELLS or board.strip(self._alphabet):
            raise UserError(f"a board is a square of up to {on.MOST_CELLS} of {self._alphabet}")
        with self._at_desk:
            self._desk[on.SIZE], self._desk[on.SHORTEST] = size, min_length
            self._tiles[:cells] = board.translate(self._codes).encode()
            self._search()
            written = self._desk[on.WRITTEN]
            if written == on.GAVE_UP:
                raise UserError("that board and list have too many paths to search")
            return str(self._out[:written], "utf-8").split()


def _new_desk(alphabet: str, nodes: int) -> Array:
    desk = np.zeros(on.SEEN + nodes // 64 + 1, np.int64)
    desk[on.QU] = alphabet.find("Q")
    for size in range(LARGEST_SIZE + 1):
        for cell, around in enumerate(neighbours(size)):
            desk[on.TOUCHING + size * on.MOST_CELLS + cell] = sum(1 << each for each in around)
    return desk
