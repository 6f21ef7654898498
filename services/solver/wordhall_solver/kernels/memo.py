"""Exact totals and lower bounds of positions already met. A new entry evicts its slot's last."""

from wordhall_solver.kernels.jit import inlined, kernel
from wordhall_solver.kernels.layout import NO_GUESS, Array

Key = tuple[int, int]


@kernel
def key_of(members: Array, keys: Array, allowed: Array, left: int, width: int) -> Key:
    # n candidates never need more than n guesses, so a longer allowance is the same position.
    low = high = min(left, len(members)) + (width << 16)
    for member in members:
        low += keys[member, 0]
        high += keys[member, 1]
    for bits in allowed:
        low = (low ^ bits) * 0x2545F4914F6CDD1D
        low ^= (low >> 32) & 0xFFFFFFFF
        high = (high + bits) * 0x5851F42D4C957F2D
        high ^= (high >> 29) & 0x7FFFFFFFF
    return low, high


@inlined
def recall(memo: Array, key: Key) -> tuple[int, int]:
    slot = key[0] & (len(memo) - 1)
    if memo[slot, 0] == key[0] and memo[slot, 1] == key[1]:
        return memo[slot, 2], memo[slot, 3]
    return 0, NO_GUESS


@inlined
def remember(memo: Array, key: Key, total: int, guess: int) -> None:
    slot = key[0] & (len(memo) - 1)
    memo[slot, 0], memo[slot, 1], memo[slot, 2], memo[slot, 3] = key[0], key[1], total, guess
