"""The best guess that can be found in the time given."""

from contextlib import suppress
from dataclasses import dataclass

from wordhall_solver.kernels.layout import UNBOUNDED
from wordhall_solver.patterns.entropy import most_informative
from wordhall_solver.search.position import Position
from wordhall_solver.search.searcher import EVERY_GUESS, NARROW, Searcher, load_search
from wordhall_solver.search.tables import Tables, TooLarge
from wordhall_solver.threads import Stop, Stopped, spread

_WIDTHS = (1, 3, NARROW, EVERY_GUESS)


@dataclass(frozen=True)
class BestGuess:
    word: str
    exact: bool
    """Whether it is proven that no guess does better."""
    total: int | None = None
    """Guesses from here on, this one included, summed over the candidates. None if no search
    finished, in which case the word is the one with the most entropy."""
    within_limit: bool | None = None
    """Whether that play wins every game within six. If it is False and `exact`, no play does."""


def best_guess(position: Position, tables: Tables, stop: Stop, seconds: float | None) -> BestGuess:
    if len(position) > 2:
        load_search(short=position.lexicon.short)  # The compiler's time is not the search's.
    patience = stop.child()
    with patience.after(seconds):
        return spread(lambda start: _widen(start, tables, patience), [position], 1, patience)[0]


def _widen(position: Position, tables: Tables, stop: Stop) -> BestGuess:
    """Search ever more widely until stopped, and keep the best play found."""
    words, unlimited = position.lexicon.words, position.unlimited()
    searcher = Searcher(unlimited, tables, stop)
    found: BestGuess | None = None
    with suppress(Stopped, TooLarge):
        for width in _WIDTHS:
            bound = found.total + 1 if found and found.total and found.within_limit else UNBOUNDED
            if move := searcher.best(position, width, bound):
                found = BestGuess(words[move.guess], width == EVERY_GUESS, move.total, True)
            elif bound == UNBOUNDED and (move := searcher.best(unlimited, width)):
                found = BestGuess(words[move.guess], width == EVERY_GUESS, move.total, False)
    if found:
        return found
    guess = most_informative(position.lexicon, position.guesses(), position.candidates)
    return BestGuess(words[guess], exact=False)
