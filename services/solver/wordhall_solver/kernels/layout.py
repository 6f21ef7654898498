"""The arrays and constants that kernels share with the Python that calls them."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

Array = NDArray[Any]

SHORT = 5
"""Words up to this long are padded to it, and their marks fit in a byte."""
SHORT_CODES = 256
LOG_SCALE = 1 << 44
"""Entropy is summed in fixed point, so that equal splits tie whatever their order."""

IMPOSSIBLE = 1 << 40
"""The total of a position that can't be won in the guesses left."""
UNBOUNDED = 1 << 30
NO_GUESS = -1
STRIP = 1024
"""Guesses surveyed together: few enough that their part of the table stays in cache."""
BLOCK = 64
"""Guesses whose buckets are counted together: one cache line of a table's row."""


class Clues(NamedTuple):
    """Bit sets over all guesses, from which strict play's allowed guesses are intersected."""

    letters: Array
    """[place, word]"""
    placed: Array
    """[place, letter]: the words with that letter there."""
    held: Array
    """[copies - 1, letter]: the words with at least that many copies."""


class Workspace(NamedTuple):
    """All the memory of one search. A member is a candidate, named by its row in `table`."""

    table: Array
    """[member, guess]: a label that is equal where the marks are equal."""
    among: Array
    """[member as a guess, member]: the part of `table` that is read most."""
    word_of: Array
    keys: Array
    """[member]: 128 random bits. A set is named by their sum."""
    memo: Array
    members: Array
    """[level]: the buckets of the guess being tried one level up, end to end."""
    buckets: Array
    """[level, bucket]: start, size and the least total known so far."""
    excess: Array
    """[level, guess]: how far the guess's lower bound is above the perfect 2n - 1."""
    allowed: Array
    """[level]: a bit set of the guesses that strict play allows. Empty in normal play."""
    clues: Clues
    columns: Array
    gathered: Array
    """The `columns` of `table` that strict play allows, side by side."""
    gathered_excess: Array
    in_order: Array
    stamps: Array
    tally: Array
    seen: Array
    flags: Array
    stop: Array
    width: int
    """How many guesses are tried in each position."""
