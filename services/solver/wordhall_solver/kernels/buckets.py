"""The split of a set by one guess."""

from wordhall_solver.kernels.jit import inlined, kernel
from wordhall_solver.kernels.layout import Array

START, SIZE, FLOOR = range(3)


@inlined
def insert_by_size(buckets: Array, count: int, start: int, size: int) -> None:
    while count > 0 and buckets[count - 1, SIZE] > size:
        buckets[count, START] = buckets[count - 1, START]
        buckets[count, SIZE] = buckets[count - 1, SIZE]
        count -= 1
    buckets[count, START], buckets[count, SIZE] = start, size


@kernel
def split(
    table: Array, members: Array, guess: int, tally: Array, grouped: Array, buckets: Array
) -> int:
    """Group the members of each bucket of three or more, and list those buckets, smallest first.

    Returns how many there are. `tally` is all zero before and after; in between it holds a
    bucket's size, then minus where its next member goes.
    """
    for member in members:
        tally[table[member, guess]] += 1
    count = used = 0
    for member in members:
        label = table[member, guess]
        size = tally[label]
        if size > 2:
            insert_by_size(buckets, count, used, size)
            tally[label] = -1 - used
            count += 1
            used += size
        if tally[label] < 0:
            grouped[-1 - tally[label]] = member
            tally[label] -= 1
    for member in members:
        tally[table[member, guess]] = 0
    return count
