"""How a guess is marked against an answer."""

from typing import NewType

from wordhall_chassis.errors import UserError

CORRECT = "G"
PRESENT = "Y"
ABSENT = "-"

Marks = NewType("Marks", str)
"""One of CORRECT, PRESENT and ABSENT for each letter of a guess, such as `-Y--G`."""


def mark(guess: str, answer: str) -> Marks:
    """Greens first; then, left to right, a yellow for each copy the answer has left."""
    unused = [wanted for played, wanted in zip(guess, answer, strict=True) if played != wanted]
    result = []
    for played, wanted in zip(guess, answer, strict=True):
        if played == wanted:
            result.append(CORRECT)
        elif played in unused:
            unused.remove(played)
            result.append(PRESENT)
        else:
            result.append(ABSENT)
    return Marks("".join(result))


def marks(text: str) -> Marks:
    """Read marks as people write them, in either case."""
    for symbol in text:
        if symbol.upper() not in (CORRECT, PRESENT, ABSENT):
            raise UserError(f"{symbol!r} is not a mark: use G (correct), Y (present) or - (absent)")
    return Marks(text.upper())


def is_win(row: Marks) -> bool:
    return row.count(CORRECT) == len(row)
