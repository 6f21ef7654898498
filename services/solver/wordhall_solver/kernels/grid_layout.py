"""What the grid kernel shares with the Python that calls it.

A search takes microseconds, and so does passing a dozen arrays to it. So all that it works on
lies in one array of integers, the desk, at the offsets below.
"""

import itertools

MOST_CELLS = 36
GROUP, GROUPS = 6, 6
MOST_LETTERS = GROUP * GROUPS
"""In an alphabet: enough for a board on which every tile differs."""

# A node of the trie: the letters that can follow, then these.
IS_WORD = 1 << MOST_LETTERS
CHILD_SHIFT = MOST_LETTERS + 1
# A path: the cells that it has used, then its last cell, then its length.
CELL_SHIFT = MOST_CELLS
LENGTH_SHIFT = CELL_SHIFT + 6
# A word's text: how many integers it fills, then the first one's index.
TEXT_SHIFT = 6

BATCH = 256
MOST_PATHS = 300_000_000
"""A few seconds' work. A dice board has thousands; only a list like AAA, AAAA, … comes near."""
GAVE_UP = -1

# A batch leaves at most eight paths for each of its own, and one batch waits at each depth.
_STACK = 8 * BATCH * (MOST_CELLS + 1)
(
    SIZE,
    SHORTEST,
    QU,  # The letter that counts as two.
    WRITTEN,  # The result: how much text there is, or GAVE_UP.
    TOUCHING,  # By size and cell, its neighbours as bits.
    SHOWING,  # By letter, the cells that show it.
    SHOWING_ANY,  # By group of letters and set of them, the cells that show one.
    BATCH_PATHS,
    BATCH_NODES,
    BATCH_STEPS,
    BATCH_WORDS,
    STACK_PATHS,
    STACK_IDS,
    SEEN,  # To the end, a bit for each node, so that a word with many paths is found once.
) = itertools.accumulate(
    (1, 1, 1, 1, 7 * MOST_CELLS, MOST_LETTERS, GROUPS << GROUP, *[BATCH + 1] * 4, _STACK, _STACK),
    initial=0,
)
