"""A word list as a trie of one integer a node.

From its lowest bit, a node holds the letters that can follow, whether a word ends here, and the
index of its first child. Its children stand side by side in alphabetical order, so the child for
a letter is found by counting the bits below that letter's.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from wordhall_solver.kernels.grid_layout import CHILD_SHIFT, IS_WORD, MOST_CELLS, TEXT_SHIFT
from wordhall_solver.kernels.layout import Array
from wordhall_words.grid.board import tiles_for


class Trie(NamedTuple):
    nodes: Array
    text: Array
    """By node, where to find the word that ends there. Then the words, padded with spaces."""


def build_trie(words: Iterable[str], alphabet: str) -> Trie:
    """Words that no board of this alphabet could hold are left out."""
    codes = {ord(letter): code for code, letter in enumerate(alphabet, 1)}
    spelled = {
        tiles.translate(codes): word
        for word in words
        if (tiles := tiles_for(word)) and len(tiles) <= MOST_CELLS and not tiles.strip(alphabet)
    }
    in_order = sorted(spelled)
    width = max(map(len, in_order), default=0) + 1
    letters = np.array(in_order, f"S{width}").view(np.uint8).reshape(-1, width)

    # One level at a time. `rows` are the words that reach it, and `places` their nodes there.
    levels = [np.zeros(1, np.int64)]
    rows, places = np.arange(len(in_order)), np.zeros(len(in_order), np.int64)
    ends = np.zeros(len(in_order), np.int64)
    first = 0
    for depth in range(width):
        level, letter = levels[-1], letters[rows, depth].astype(np.int64) - 1
        ended = letter < 0
        level[places[ended]] = IS_WORD
        ends[rows[ended]] = first + places[ended]
        rows, places, letter = rows[~ended], places[~ended], letter[~ended]

        new = np.diff(places << 8 | letter, prepend=-1) != 0
        np.add.at(level, places[new], 1 << letter[new])
        children = np.bincount(places[new], minlength=len(level))
        first += len(level)
        level |= (first + np.cumsum(children) - children) << CHILD_SHIFT
        levels.append(np.zeros(np.count_nonzero(new), np.int64))
        places = np.cumsum(new) - 1

    return Trie(np.concatenate(levels), _text([spelled[each] for each in in_order], ends, first))


def _text(words: list[str], ends: Array, nodes: int) -> Array:
    padded = [word + b" " * (8 - len(word) % 8) for word in map(str.encode, words)]
    filled = np.fromiter(map(len, padded), np.int64, len(padded)) // 8
    places = np.zeros(nodes, np.int64)
    places[ends] = (nodes + np.cumsum(filled) - filled) << TEXT_SHIFT | filled
    return np.concatenate([places, np.frombuffer(b"".join(padded), np.int64)])
