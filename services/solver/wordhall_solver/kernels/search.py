"""Branch and bound on the total of guesses over all members of a set."""

from wordhall_solver.kernels.bounds import fullest_tree, try_members
from wordhall_solver.kernels.buckets import FLOOR, SIZE, START, split
from wordhall_solver.kernels.jit import inlined, kernel
from wordhall_solver.kernels.layout import IMPOSSIBLE, NO_GUESS, UNBOUNDED, Array, Workspace
from wordhall_solver.kernels.memo import key_of, recall, remember
from wordhall_solver.kernels.strict import narrow
from wordhall_solver.kernels.survey import find, least, survey

SETTLED = -1


@inlined
def bucket_span(work: Workspace, level: int, bucket: int) -> slice:
    start = work.buckets[level, bucket, START]
    return slice(start, start + work.buckets[level, bucket, SIZE])


@inlined
def enter_bucket(work: Workspace, level: int, guess: int, member: int) -> None:
    """In strict play, work out what the next level may guess."""
    if work.allowed.shape[1]:
        answer = work.word_of[member]
        narrow(work.clues, guess, answer, work.allowed[level], work.allowed[level + 1])


@inlined
def at_a_glance(work: Workspace, members: Array, left: int, branching: int) -> tuple[int, int]:
    floor = fullest_tree(len(members), left, branching)
    if floor > 2 * len(members):
        return floor, NO_GUESS
    return try_members(members, left, work.among, work.word_of, work.stamps)


@inlined
def raise_floor(
    work: Workspace, level: int, guess: int, count: int, left: int, branching: int, slack: int
) -> int:
    """How far above 2k - 1 each the buckets are known to be, with no search. Stops at `slack`."""
    raised = 0
    for bucket in range(count - 1, -1, -1):
        members = work.members[level + 1][bucket_span(work, level, bucket)]
        floor, best = at_a_glance(work, members, left, branching)
        if best == NO_GUESS:
            enter_bucket(work, level, guess, members[0])
            key = key_of(members, work.keys, work.allowed[level + 1], left, work.width)
            recalled, best = recall(work.memo, key)
            floor = max(floor, recalled)
        work.buckets[level, bucket, FLOOR] = floor if best == NO_GUESS else SETTLED
        raised += floor - (2 * len(members) - 1)
        if raised >= slack:
            break
    return raised


@inlined
def next_guess(excess: Array, tier: int, guess: int, last_tier: int) -> tuple[int, int]:
    """Guesses come in order of their excess, and then of their index."""
    guess = find(excess, tier, guess + 1)
    while guess == NO_GUESS and tier < last_tier:
        tier += 1
        guess = find(excess, tier, 0)
    return tier, guess


@kernel
def least_total(
    work: Workspace, members: Array, level: int, left: int, bound: int
) -> tuple[int, int]:
    """The least total and its guess if that is under `bound`; else a lower bound and NO_GUESS.

    The caller has found that no member settles the matter at a glance.
    """
    size = len(members)
    key = key_of(members, work.keys, work.allowed[level], left, work.width)
    floor, best = recall(work.memo, key)
    if best != NO_GUESS or floor >= bound:
        return floor, best

    best, branching = survey(work, members, level)
    if best != NO_GUESS or left == 2:
        total = IMPOSSIBLE if best == NO_GUESS else 2 * size
        remember(work.memo, key, total, best)
        return total, best

    floor = max(floor, fullest_tree(size, left, branching))
    excess, perfect = work.excess[level], 2 * size - 1
    tier, guess, lowest = least(excess), NO_GUESS, IMPOSSIBLE
    for _ in range(work.width):
        # An excess of `size` is a guess that tells nothing.
        tier, guess = next_guess(excess, tier, guess, min(size - 1, bound - perfect))
        total = max(floor, perfect + tier)
        if total >= bound or guess == NO_GUESS:
            lowest = min(lowest, total if total >= bound else IMPOSSIBLE)
            break
        count = split(
            work.table, members, guess, work.tally, work.members[level + 1], work.buckets[level]
        )
        total = perfect + tier
        total += raise_floor(work, level, guess, count, left - 1, branching, bound - total)
        for step in range(count):
            if total >= bound:
                break
            # Small buckets first tighten the bound on the large. With no bound yet, what matters
            # is whether the guesses left suffice, and the largest is the likeliest to fail.
            bucket = step if bound < UNBOUNDED // 2 else count - 1 - step
            known = work.buckets[level, bucket, FLOOR]
            if known != SETTLED:
                inside = work.members[level + 1][bucket_span(work, level, bucket)]
                enter_bucket(work, level, guess, inside[0])
                found, _ = least_total(work, inside, level + 1, left - 1, bound - total + known)
                total += found - known
        if work.stop[0]:
            return IMPOSSIBLE, NO_GUESS
        lowest = min(lowest, total)
        if total < bound:
            bound, best = total, guess
    remember(work.memo, key, lowest, best)
    return lowest, best


@kernel
def solve(
    work: Workspace, members: Array, level: int, left: int, bound: int, result: Array
) -> None:
    total, guess = at_a_glance(work, members, left, len(members))
    if guess == NO_GUESS and total < bound:
        total, guess = least_total(work, members, level, left, bound)
    result[0], result[1] = total, guess
