"""Walks every path on a board that begins some word.

Paths come off a stack a batch at a time. The nodes of a batch don't depend on one another, so the
processor fetches them from memory together. The inner loops have no branches, which would be
unpredictable: they always write, and then advance by 0 or 1.
"""

from typing import Any

import numpy as np
from numba.extending import intrinsic

from wordhall_solver.kernels import grid_layout as on
from wordhall_solver.kernels.grid_layout import CELL_SHIFT, GROUP, GROUPS, LENGTH_SHIFT
from wordhall_solver.kernels.jit import inlined, kernel
from wordhall_solver.kernels.layout import Array

# An unsigned index spares Numba's test for a negative one.
at: Any = np.uint64


def _count_ones(_typing: Any, bits: Any) -> Any:
    return bits(bits), lambda _context, builder, _signature, values: builder.ctpop(values[0])


ones: Any = intrinsic(_count_ones)


@inlined
def _index_cells(desk: Array, tiles: Array) -> None:
    for letter in range(on.MOST_LETTERS):
        desk[on.SHOWING + letter] = 0
    for cell in range(desk[on.SIZE] * desk[on.SIZE]):
        desk[at(on.SHOWING + tiles[cell])] |= 1 << cell
    for group in range(GROUPS):
        table = on.SHOWING_ANY + (group << GROUP)
        for bit in range(GROUP):
            showing = desk[on.SHOWING + group * GROUP + bit]
            for subset in range(1 << bit):
                desk[at(table + (1 << bit) + subset)] = desk[at(table + subset)] | showing


@inlined
def _cells_that_go_on(desk: Array, node: int) -> int:
    cells = 0
    for group in range(GROUPS):
        letters = node >> group * GROUP & (1 << GROUP) - 1
        cells |= desk[at(on.SHOWING_ANY + (group << GROUP) + letters)]
    return cells


@inlined
def _keep(desk: Array, slot: int, path: int, node: int, steps: int) -> int:
    """Put a path in the batch, and return the next slot: the same one, if it has no steps left."""
    desk[at(on.BATCH_PATHS + slot)] = path
    desk[at(on.BATCH_NODES + slot)] = node
    desk[at(on.BATCH_STEPS + slot)] = steps
    return slot + (steps != 0)


@inlined
def _step(desk: Array, tiles: Array, growing: int, top: int) -> int:
    """Push every step of the batch's paths, one from each in a pass. Returns the stack's top."""
    qu = desk[on.QU]
    while growing:
        kept = 0
        for slot in range(growing):
            path, node = desk[at(on.BATCH_PATHS + slot)], desk[at(on.BATCH_NODES + slot)]
            steps = desk[at(on.BATCH_STEPS + slot)]
            step = steps & -steps
            cell = ones(step - 1)
            letter = np.int64(tiles[at(cell)])
            earlier_siblings = ones(node & (1 << letter) - 1)
            moved = path & ~(63 << CELL_SHIFT) | step | cell << CELL_SHIFT
            desk[at(on.STACK_IDS + top)] = (node >> on.CHILD_SHIFT) + earlier_siblings
            desk[at(on.STACK_PATHS + top)] = moved + (1 + (letter == qu) << LENGTH_SHIFT)
            top += 1
            kept = _keep(desk, kept, path, node, steps ^ step)
        growing = kept
    return top


@inlined
def _arrive(desk: Array, nodes: Array, top: int, taken: int) -> tuple[int, int]:
    """Make a batch of the paths above `top`. Returns how many can grow, and how many end words."""
    touching, shortest = on.TOUCHING + desk[on.SIZE] * on.MOST_CELLS, desk[on.SHORTEST]
    for slot in range(taken):
        desk[at(on.BATCH_NODES + slot)] = nodes[at(desk[at(on.STACK_IDS + top + slot)])]
    growing = ended = 0
    for slot in range(taken):
        path, node = desk[at(on.STACK_PATHS + top + slot)], desk[at(on.BATCH_NODES + slot)]
        desk[at(on.BATCH_WORDS + ended)] = desk[at(on.STACK_IDS + top + slot)]
        ended += (node & on.IS_WORD != 0) & (path >> LENGTH_SHIFT >= shortest)
        free = desk[at(touching + (path >> CELL_SHIFT & 63))] & ~path
        growing = _keep(desk, growing, path, node, free & _cells_that_go_on(desk, node))
    return growing, ended


@inlined
def _collect(desk: Array, ended: int, found: Array, count: int) -> int:
    for slot in range(ended):
        word = desk[at(on.BATCH_WORDS + slot)]
        seen = desk[at(on.SEEN + (word >> 6))]
        desk[at(on.SEEN + (word >> 6))] = seen | 1 << (word & 63)
        found[at(count)] = word
        count += ~seen >> (word & 63) & 1
    return count


@inlined
def _spell(desk: Array, text: Array, out: Array, count: int) -> int:
    """Turn the nodes in `out` into their words' text, and return its length."""
    length = 0
    for slot in range(count):
        desk[at(on.SEEN + (out[slot] >> 6))] = 0
        out[slot] = text[at(out[slot])]
        length += out[slot] & (1 << on.TEXT_SHIFT) - 1
    # From the end, because the text is no shorter than the list that it overwrites.
    end = length
    for slot in range(count - 1, -1, -1):
        start, filled = out[at(slot)] >> on.TEXT_SHIFT, out[at(slot)] & (1 << on.TEXT_SHIFT) - 1
        while filled:
            end, filled = end - 1, filled - 1
            out[at(end)] = text[at(start + filled)]
    return length


@kernel
def find_words(nodes: Array, text: Array, tiles: Array, desk: Array, out: Array) -> None:
    """Writes the board's words to `out`, with spaces between them."""
    _index_cells(desk, tiles)
    first = _keep(desk, 0, 0, nodes[0], _cells_that_go_on(desk, nodes[0]))
    top = _step(desk, tiles, first, 0)
    count = walked = 0
    while top and walked < on.MOST_PATHS:
        taken = min(top, on.BATCH)
        walked += taken
        growing, ended = _arrive(desk, nodes, top - taken, taken)
        count = _collect(desk, ended, out, count)
        top = _step(desk, tiles, growing, top - taken)
    length = _spell(desk, text, out, count)
    desk[on.WRITTEN] = on.GAVE_UP if top else length
