"""Cheap upper bounds on entropy, so that few guesses need ranking to find the best."""

import numpy as np

from wordhall_solver.assistant.belief import Belief
from wordhall_solver.kernels.layout import Array
from wordhall_solver.patterns.lexicon import Lexicon


class Ceilings:
    """A row's entropy is at most the sum of its tiles' entropies.

    A tile tells whether its letter is in place, and whether the word has it. If the letter stood
    earlier in the guess too, the tile may also tell how many copies the word has.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._letters = letters = lexicon.letters[: lexicon.length].astype(np.intp)
        self._size = size = len(lexicon.alphabet) + 1
        self._places = np.arange(lexicon.length)[:, None]
        repeated = [(letters[:place] == row).any(axis=0) for place, row in enumerate(letters)]
        # For each tile of each guess, its index in a table of [repeated, place, letter].
        self._tiles = (np.array(repeated) * lexicon.length + self._places) * size + letters

    def of_every_guess(self, belief: Belief) -> Array:
        hidden, chances = self._letters[:, belief.words], belief.chances
        spread = np.broadcast_to(chances, hidden.shape).ravel()
        length, size = len(hidden), self._size
        placed = np.bincount((self._places * size + hidden).ravel(), spread, length * size)
        placed = placed.reshape(length, size)
        # [copies - 1, letter]: the chance that a word has exactly so many.
        copies = (hidden[:, None] == hidden).sum(axis=0)
        held = np.bincount(
            ((copies - 1) * size + hidden).ravel(), spread / copies.ravel(), length * size
        )
        held = held.reshape(length, size)
        anywhere = held.sum(axis=0)

        first = _bits(placed) + _bits(anywhere - placed) + _bits(1 - anywhere)
        again = _bits(placed) + _bits(1 - placed) + _bits(held).sum(axis=0) + _bits(1 - anywhere)
        ceilings: Array = np.stack([first, again]).take(self._tiles).sum(axis=0)
        return np.minimum(ceilings, belief.uncertainty)


def _bits(chances: Array) -> Array:
    bits: Array = -chances * np.log2(np.maximum(chances, 1e-12))
    return bits
