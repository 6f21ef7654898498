"""How many guesses the Guesser needs, over every answer, with no lie and with a lie in each row.

    python -m benchmarks.guesser [ANSWERS GUESSES] [--cunning] [--every N] [--seed N]

A lie is drawn evenly from all the rows of marks that are neither the truth nor a win. With
--cunning it is, where there is one, the true marks of another answer that fits the earlier rows,
so that nothing gives it away. A game that is won before the lie's row, or in it, has no lie.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from random import Random

from wordhall_cli.solving import load_solver
from wordhall_solver.assistant.rows import Row
from wordhall_solver.guesser.choice import choose
from wordhall_words.marks import ABSENT, CORRECT, PRESENT, Marks, is_win, mark

Rows = tuple[Row, ...]
Strategy = Callable[[Rows], str]
Liar = Callable[[Rows, str, Marks], Marks]


def lie_about(guess: str, truth: Marks, decoys: Sequence[str], chance: Random) -> Marks:
    for decoy in chance.sample(decoys, len(decoys)):
        if decoy != guess and (told := mark(guess, decoy)) != truth:
            return told
    while True:
        told = Marks("".join(chance.choices((CORRECT, PRESENT, ABSENT), k=len(truth))))
        if told != truth and not is_win(told):
            return told


def play(strategy: Strategy, secret: str, false_row: int, liar: Liar) -> int:
    rows: Rows = ()
    while (guess := strategy(rows)) != secret:
        truth = mark(guess, secret)
        rows += (Row(guess, liar(rows, guess, truth) if len(rows) + 1 == false_row else truth),)
    return len(rows) + 1


def report(label: str, guesses: list[int], lies: int) -> None:
    spread = " ".join(f"{count}:{games}" for count, games in sorted(Counter(guesses).items()))
    mean = sum(guesses) / len(guesses)
    print(
        f"{label:<20} {lies:>5} lies  mean {mean:.4f}  worst {max(guesses)}  {spread}", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, nargs="?")
    parser.add_argument("guesses", type=Path, nargs="?")
    parser.add_argument("--cunning", action="store_true", help="lie as another answer would mark")
    parser.add_argument("--every", type=int, default=1, help="play every Nth answer only")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    solver = load_solver(options.answers, options.guesses, 5, None)
    secrets, chance = solver.answers[:: options.every], Random(options.seed)

    def liar(rows: Rows, guess: str, truth: Marks) -> Marks:
        return lie_about(guess, truth, solver.candidates(rows) if options.cunning else (), chance)

    def strategy(*, hard: bool) -> Strategy:
        @cache
        def next_guess(rows: Rows) -> str:
            choice = choose(solver, rows, hard=hard)
            assert choice, f"the secret was dropped after {rows}"
            return choice.word

        return next_guess

    normal, hard = strategy(hard=False), strategy(hard=True)
    print(f"{len(secrets):,} games a line, opening with {hard(())}")
    report("Normal", [play(normal, secret, 0, liar) for secret in secrets], 0)
    honest = [play(hard, secret, 0, liar) for secret in secrets]
    report("Hard, no lie", honest, 0)
    for row in range(1, max(honest)):
        guesses = [play(hard, secret, row, liar) for secret in secrets]
        report(f"Hard, row {row} false", guesses, sum(count > row for count in honest))
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
