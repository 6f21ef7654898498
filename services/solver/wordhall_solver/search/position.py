"""A point in a game, as the search sees it."""

from dataclasses import dataclass, replace

import numpy as np

from wordhall_solver.kernels.layout import Array
from wordhall_solver.patterns.lexicon import Lexicon
from wordhall_words.marks import mark

_SMALL = 32
ATTEMPTS = 6
NO_LIMIT = 200
"""The guesses allowed once the limit is lifted. It bounds the depth of the search's stack."""


@dataclass(frozen=True, eq=False)
class Position:
    lexicon: Lexicon
    candidates: Array
    """In ascending order."""
    left: int = ATTEMPTS
    allowed: Array | None = None
    """In strict play, whether each word may be guessed."""

    def __len__(self) -> int:
        return len(self.candidates)

    def holds(self, words: Array) -> Array:
        """Whether each word is a candidate."""
        return np.isin(words, self.candidates, kind="table")

    def guesses(self) -> Array:
        return self.lexicon.everything if self.allowed is None else np.flatnonzero(self.allowed)

    def perfect_candidate(self) -> int | None:
        """In a small position, the first candidate that tells all the others apart.

        No guess does better by any measure, and finding it takes no table of all guesses.
        """
        if len(self) <= 2:
            return int(self.candidates[0])
        if len(self) > _SMALL:
            return None
        columns = self.lexicon.table(self.candidates, self.candidates).T.tolist()
        for guess, labels in zip(self.candidates.tolist(), columns, strict=True):
            if len(set(labels)) == len(labels):
                return int(guess)
        return None

    def unlimited(self) -> "Position":
        return replace(self, left=NO_LIMIT)

    def after(self, guess: int) -> list["Position"]:
        """The positions that `guess` may lead to, other than a win, largest first."""
        lexicon, word, positions = self.lexicon, self.lexicon.words[guess], []
        for bucket in lexicon.split(word, self.candidates):
            if bucket[0] == guess:
                continue
            allowed = self.allowed
            # One or two candidates are best played as they are, which strict play always allows.
            if allowed is not None and len(bucket) > 2:
                allowed = allowed & lexicon.keeping(word, mark(word, lexicon.words[bucket[0]]))
            positions.append(Position(lexicon, bucket, self.left - 1, allowed))
        return positions
