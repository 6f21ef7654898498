"""Play with the least total of guesses."""

import math

from wordhall_chassis.errors import UserError
from wordhall_solver.patterns.entropy import best_first, entropies
from wordhall_solver.search.position import NO_LIMIT, Position
from wordhall_solver.search.searcher import Searcher
from wordhall_solver.simulation.run import Run
from wordhall_solver.simulation.tree import Lines, play_out

PROVABLE = 200
"""With no more answers than this, every opener is searched."""
OPENERS = 10
WIDTH = 10
"""Guesses tried in each position while openers are compared."""
_SCREENED = 100


class OutOfGuesses(Exception):
    """No play wins every game in the guesses left."""


def optimal_opener(start: Position, run: Run) -> tuple[int, bool]:
    """The best opener found, and whether it is proven the best."""
    if len(start) <= PROVABLE:
        for position in (start, start.unlimited()):
            searcher = Searcher(position, run.tables, run.stop)
            if move := run.each("Searching every opener", searcher.best, [position])[0]:
                return move.guess, True
    openers = _promising_openers(start, run)
    totals = _compare(start, openers, run)
    if min(totals) == math.inf:
        totals = _compare(start.unlimited(), openers, run)
    return openers[totals.index(min(totals))], False


def play_optimally(
    branches: list[Position], wanted: set[int], run: Run
) -> tuple[list[Lines], bool]:
    """The lines of each branch, and whether the limit of six could be kept."""
    kept = True

    def play(branch: Position) -> Lines:
        searcher = Searcher(branch, run.tables, run.stop)
        # Searched even if none of its answers is wanted: it decides whether six can be kept.
        _best_guess(searcher, branch)
        return play_out(branch, lambda position: _best_guess(searcher, position), wanted)

    def within_limit(branch: Position) -> Lines | None:
        nonlocal kept
        try:
            return play(branch) if kept else None
        except OutOfGuesses:
            kept = False
            return None

    lines = run.each("Searching", within_limit, branches, len)
    if kept:
        return [found for found in lines if found], True
    try:
        unlimited = [branch.unlimited() for branch in branches]
        return run.each("Searching past six", play, unlimited, len), False
    except OutOfGuesses:
        raise UserError(f"this list needs more than {NO_LIMIT} guesses for a word") from None


def _best_guess(searcher: Searcher, position: Position) -> int:
    if move := searcher.best(position):
        return move.guess
    raise OutOfGuesses


def _promising_openers(start: Position, run: Run) -> list[int]:
    """Of the guesses with the most entropy, those that make the most buckets."""
    lexicon, guesses = start.lexicon, start.lexicon.everything
    bits = entropies(lexicon, lexicon.letters, start.candidates, threads=run.threads)
    screened: list[int] = best_first(guesses, bits, start.holds(guesses))[:_SCREENED].tolist()

    def promise(guess: int) -> int:
        buckets = set(lexicon.codes(lexicon.words[guess], start.candidates).tolist())
        return len(buckets) + (guess in start.candidates)

    return sorted(screened, key=promise, reverse=True)[:OPENERS]


def _compare(start: Position, openers: list[int], run: Run) -> list[float]:
    def total(opener: int) -> float:
        found = len(start)
        for branch in start.after(opener):
            move = Searcher(branch, run.tables, run.stop).best(branch, WIDTH)
            if move is None:
                return math.inf
            found += move.total
        return found

    return run.each("Comparing openers", total, openers)
