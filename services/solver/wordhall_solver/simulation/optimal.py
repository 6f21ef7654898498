"""Play with the least total of guesses."""

from typing import NamedTuple

from wordhall_chassis.errors import UserError
from wordhall_solver.search.position import NO_LIMIT, Position
from wordhall_solver.search.searcher import EVERY_GUESS, NARROW, Searcher
from wordhall_solver.simulation.run import Run
from wordhall_solver.simulation.tree import Lines, play_out
from wordhall_solver.threads import Stop, Stopped


class OptimalPlay(NamedTuple):
    lines: list[Lines]
    exact: bool
    six_impossible: bool


class _Branch(NamedTuple):
    lines: Lines | None
    """None if no play was found that wins in the guesses left."""
    exact: bool


def play_optimally(
    branches: list[Position], wanted: set[int], run: Run, patience: Stop
) -> OptimalPlay:
    """Exact until `patience` is set. The branches unfinished by then get a narrow search."""
    played = _play_all("Searching", branches, wanted, run, patience)
    failed = [branch for branch in played if branch.lines is None]
    if failed:
        unlimited = [branch.unlimited() for branch in branches]
        played = _play_all("Searching past six", unlimited, wanted, run, patience)
    if any(branch.lines is None for branch in played):
        raise UserError(f"this list needs more than {NO_LIMIT} guesses for a word")
    six_impossible = any(branch.exact for branch in failed)
    exact = all(branch.exact for branch in played) and (six_impossible or not failed)
    return OptimalPlay([branch.lines for branch in played if branch.lines], exact, six_impossible)


def _play_all(
    stage: str, branches: list[Position], wanted: set[int], run: Run, patience: Stop
) -> list[_Branch]:
    # Once one branch is proven lost, so is the whole, and the others need not finish.
    worthwhile, lost = patience.child(), False

    def play(branch: Position) -> _Branch:
        nonlocal lost
        try:
            lines = _play(branch, Searcher(branch, run.tables, worthwhile), EVERY_GUESS, wanted)
        except Stopped:
            if lost:
                return _Branch(None, False)
            narrow = Searcher(branch, run.tables, run.stop)
            return _Branch(_play(branch, narrow, NARROW, wanted), False)
        if lines is None:
            lost = True
            worthwhile.set()
        return _Branch(lines, True)

    return run.each(stage, play, branches, len)


def _play(branch: Position, searcher: Searcher, width: int, wanted: set[int]) -> Lines | None:
    # Searched even if none of its answers is wanted: it decides whether six can be kept.
    first = searcher.best(branch, width)
    if first is None:
        return None

    def choose(position: Position) -> int:
        move = first if position is branch else searcher.best(position, width)
        assert move, "a position on a winning line can be won"
        return move.guess

    return play_out(branch, choose, wanted)
