"""What a player can know of the hidden word: the words left, and how likely each is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordhall_solver.assistant.rows import Row
from wordhall_solver.guesser.suspects import Suspects, suspects
from wordhall_solver.kernels.layout import Array
from wordhall_solver.patterns.entropy import entropies
from wordhall_solver.patterns.lexicon import Lexicon
from wordhall_solver.solver import Solver

MOST_PAIRS = 400_000_000
"""Of guess and word left. Past it, entropies are estimated from an even sample of the words."""


@dataclass(frozen=True, eq=False)
class Belief:
    lexicon: Lexicon
    words: Array
    weights: Array | None = None
    """The words' relative chances, where they differ."""

    @classmethod
    def of(cls, lexicon: Lexicon, left: Suspects) -> "Belief":
        return cls(lexicon, lexicon.indices(left.words), np.array(left.weights))

    @classmethod
    def doubting(cls, solver: Solver, rows: Sequence[Row]) -> "Belief":
        """When one of the rows may be false."""
        return cls.of(solver.lexicon, suspects(solver, rows, may_lie=True))

    def __len__(self) -> int:
        return len(self.words)

    @property
    def chances(self) -> Array:
        weights = np.ones(len(self)) if self.weights is None else self.weights
        chances: Array = weights / weights.sum()
        return chances

    @property
    def uncertainty(self) -> float:
        """In bits. Among equally likely words it is log₂ of their number."""
        return math.log2(len(self)) if self.weights is None else bits_of(self.chances)

    def expected(self, guess: str) -> float:
        """The entropy of a guess's marks."""
        return float(self._entropies(self.lexicon.encode([guess]), 1)[0])

    def expected_of_each(self, guesses: Array) -> Array:
        return self._entropies(self.lexicon.letters_of(guesses), self.stride(len(guesses)))

    def stride(self, guesses: int) -> int:
        """Ranking this many guesses looks at one word in so many."""
        return max(1, -(-guesses * len(self) // MOST_PAIRS))

    def _entropies(self, letters: Array, stride: int) -> Array:
        weights = None if self.weights is None else self.weights[::stride].tolist()
        return entropies(self.lexicon, letters, self.words[::stride], weights)


def bits_of(chances: Array) -> float:
    return abs(float((chances * np.log2(chances)).sum()))
