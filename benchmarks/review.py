"""The review of a five-minute, eight-player Battle: `python -m benchmarks.review --help`."""

import argparse
import random
import time
from pathlib import Path

from wordhall.solver.v1.review_pb2 import PlayedWord, ReviewWordsRequest
from wordhall_cli.solving import load_solver
from wordhall_solver.assistant.rows import Row
from wordhall_solver.review.servicer import review_words
from wordhall_solver.solver import Solver, warm_up
from wordhall_solver.threads import Stop
from wordhall_words.marks import mark

PLAYERS = 8
GUESSES_EACH = 5 * 60 // 5
"""One every five seconds."""


def played_word(solver: Solver, dice: random.Random) -> PlayedWord:
    """Any opener, and then any answer that fits: few words share a position."""
    answer, rows, played = dice.choice(solver.answers), list[Row](), PlayedWord()
    while len(rows) < 6 and not (rows and rows[-1].guess == answer):
        guess = dice.choice(solver.candidates(rows))
        rows.append(Row(guess, mark(guess, answer)))
        played.rows.add(word=guess, marks=rows[-1].marks)
    return played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=Path)
    parser.add_argument("--guesses", type=Path)
    options = parser.parse_args()
    warm_up()
    solver, dice = load_solver(options.answers, options.guesses, 5, None), random.Random(0)
    request, guesses = ReviewWordsRequest(), 0
    while guesses < PLAYERS * GUESSES_EACH:
        request.words.append(played_word(solver, dice))
        guesses += len(request.words[-1].rows)

    def timed(requests: list[ReviewWordsRequest]) -> tuple[float, float]:
        wall, cpu = time.perf_counter(), time.process_time()
        for each in requests:
            review_words(solver, each, Stop()).SerializeToString()
        return time.perf_counter() - wall, time.process_time() - cpu

    wall, cpu = sorted(timed([request]) for _ in range(3))[1]
    _, apart = timed([ReviewWordsRequest(words=[word]) for word in request.words])
    print(f"{len(request.words)} words, {guesses} guesses: {wall:.2f} s, {cpu:.2f} s of CPU")
    print(f"A call for each word takes {apart / cpu:.1f} times the CPU")


if __name__ == "__main__":
    main()
