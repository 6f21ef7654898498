"""Play that always takes the guess with the most entropy."""

from wordhall_solver.patterns.entropy import most_informative
from wordhall_solver.search.position import Position
from wordhall_solver.simulation.run import Run
from wordhall_solver.simulation.tree import Lines, play_out


def greedy_opener(start: Position, run: Run) -> int:
    return most_informative(start.lexicon, start.guesses(), start.candidates, run.threads)


def play_greedily(branches: list[Position], wanted: set[int], run: Run) -> list[Lines]:
    def choose(position: Position) -> int:
        run.stop.check()
        return most_informative(position.lexicon, position.guesses(), position.candidates, 1)

    return run.each("Playing", lambda branch: play_out(branch, choose, wanted), branches, len)
