"""A strategy followed from a position to the end of every game."""

from collections.abc import Callable

from wordhall_solver.search.position import Position

Lines = dict[int, tuple[int, ...]]
"""For each answer, the guesses that lead to it, itself last."""


def play_out(position: Position, choose: Callable[[Position], int], wanted: set[int]) -> Lines:
    """The lines of the `wanted` answers."""
    lines: Lines = {}
    waiting: list[tuple[Position, tuple[int, ...]]] = [(position, ())]
    while waiting:
        position, played = waiting.pop()
        candidates = position.candidates.tolist()
        if wanted.isdisjoint(candidates):
            continue
        if (perfect := position.perfect_candidate()) is not None:
            for answer in candidates:
                lines[answer] = (*played, perfect, answer)
            lines[perfect] = (*played, perfect)
            continue
        guess = choose(position)
        played = (*played, guess)
        if guess in candidates:
            lines[guess] = played
        waiting += [(following, played) for following in position.after(guess)]
    return {answer: line for answer, line in lines.items() if answer in wanted}
