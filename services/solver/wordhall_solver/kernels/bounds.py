"""What is known of a set's least total without trying every guess.

Each function that returns (total, guess) means: with a guess, the total is exact and that guess
reaches it; with NO_GUESS, the total is a lower bound.
"""

from wordhall_solver.kernels.jit import inlined, kernel
from wordhall_solver.kernels.layout import IMPOSSIBLE, NO_GUESS, Array


@inlined
def fullest_tree(size: int, left: int, branching: int) -> int:
    """The total if every guess won a game and split the rest `branching` ways."""
    total, wins = 0, 1
    while size > 0 and left > 0:
        total += size
        size -= wins
        wins *= branching
        left -= 1
    return total if size <= 0 else IMPOSSIBLE


@kernel
def try_members(
    members: Array, left: int, among: Array, word_of: Array, stamps: Array
) -> tuple[int, int]:
    """A member that tells all n apart gives 2n - 1, and nothing else can.

    Failing that, 2n is the least, and a member that leaves just one pair reaches it.
    """
    size, nearly = len(members), NO_GUESS
    for guess in members:
        stamps[-1] += 1
        stamp, labels, repeats = stamps[-1], among[guess], 0
        for member in members:
            repeats += stamps[labels[member]] == stamp
            stamps[labels[member]] = stamp
            if repeats > 1:
                break
        if repeats == 0:
            return 2 * size - 1, int(word_of[guess])
        if repeats == 1 and left > 2:
            nearly = int(word_of[guess])
    return 2 * size, nearly
