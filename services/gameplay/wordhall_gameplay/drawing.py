"""Marked rows as text, for `wordhall replay`."""

from wordhall_gameplay.guesses import Row
from wordhall_words.marks import CORRECT, PRESENT

_TILES = {CORRECT: "[{}]", PRESENT: "({})"}


def draw_row(row: Row, note: str = "") -> str:
    """Brackets are correct and parentheses present: `[C] R (A) N  E   G-Y--`."""
    tiles = zip(row.word, row.marks, strict=False)  # A damaged row is worth seeing too.
    drawn = "".join(_TILES.get(mark, " {} ").format(letter) for letter, mark in tiles)
    return f"  {drawn}  {row.marks}  {note}".rstrip()
