"""What the Assistant says about the rows played so far."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordhall_solver.assistant.rows import Row
from wordhall_solver.search.best import BestGuess
from wordhall_solver.solver import Information, Ranked, Solver
from wordhall_words.marks import is_win


@dataclass(frozen=True)
class Advice:
    candidates: list[str]
    """The words that may still be the answer."""
    widened: bool
    """No common word fits, so the candidates are all the valid words that do."""
    guesses: list[Ranked]
    information: list[Information]
    best: BestGuess | None
    """None if the game is won, or no search was asked for."""
    solved: bool


def advise(
    solver: Solver,
    rows: Sequence[Row],
    *,
    probes: bool = False,
    strict: bool = False,
    limit: int | None = None,
    seconds: float = 0,
) -> Advice:
    """Rank the guesses that fit every row or, with `probes`, all that may be played.

    `seconds` is the exact search's budget, and 0 skips it. Bad rows raise UserError, and
    contradictory ones its subclass Contradiction.
    """
    fitting = solver.fitting(rows)
    if not fitting and (contradiction := solver.contradiction(rows)):
        raise contradiction
    common = solver.candidates(rows)
    candidates = common or fitting
    playable = fitting if not probes else solver.allowed(rows) if strict else None
    solved = any(is_win(row.marks) for row in rows)
    best = None
    if seconds > 0 and not solved:
        best = solver.best_guess(rows, candidates, strict=strict, seconds=seconds)
    return Advice(
        candidates=candidates,
        widened=not common,
        guesses=solver.rank(candidates, playable, limit=limit),
        information=solver.information(rows, widened=not common),
        best=best,
        solved=solved,
    )
