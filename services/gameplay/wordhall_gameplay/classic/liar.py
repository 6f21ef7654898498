"""The Liar's one lie."""

from collections.abc import Sequence
from random import Random

from wordhall_gameplay.guesses import Row
from wordhall_words.marks import ABSENT, CORRECT, PRESENT, Marks, is_win

LIE_CHANCE = 0.2


def maybe_lie(earlier: Sequence[Row], truth: Row, chance: Random) -> Marks | None:
    """False marks for a row, in a game that has not lied yet; None to tell the truth."""
    played = {letter for row in earlier for letter in row.word}
    if is_win(truth.marks) or played.issuperset(truth.word) or chance.random() >= LIE_CHANCE:
        return None
    # A new letter has three marks and at most two are ruled out, so this soon ends.
    while True:
        lie = Marks(
            "".join(
                mark if letter in played else chance.choice((CORRECT, PRESENT, ABSENT))
                for letter, mark in zip(truth.word, truth.marks, strict=True)
            )
        )
        if lie != truth.marks and not is_win(lie):
            return lie
