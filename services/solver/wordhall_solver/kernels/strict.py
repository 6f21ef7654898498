"""The guesses that strict play allows, as bit sets."""

from numba.cpython.unsafe.numbers import trailing_zeros

from wordhall_solver.kernels.jit import inlined, kernel
from wordhall_solver.kernels.layout import Array, Clues


@inlined
def intersect(allowed: Array, others: Array) -> None:
    for index in range(len(allowed)):
        allowed[index] &= others[index]


@kernel
def narrow(clues: Clues, guess: int, answer: int, before: Array, after: Array) -> None:
    """What stays allowed once `guess` has been marked against `answer`."""
    letters = clues.letters
    for index in range(len(before)):
        after[index] = before[index]
    for place in range(len(letters)):
        letter = letters[place, guess]
        earlier = hidden = 0
        for other in range(len(letters)):
            earlier += (other < place) & (letters[other, guess] == letter)
            hidden += letters[other, answer] == letter
        if earlier < hidden:
            intersect(after, clues.held[earlier, letter])
        if letters[place, answer] == letter:
            intersect(after, clues.placed[place, letter])


@kernel
def list_bits(allowed: Array, columns: Array) -> int:
    count = 0
    for index in range(len(allowed)):
        bits = allowed[index]
        while bits:
            columns[count] = 64 * index + trailing_zeros(bits)  # type: ignore[call-arg]
            bits &= bits - 1
            count += 1
    return count
