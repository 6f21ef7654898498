"""What earlier rows have shown. Easy names the slips against it, and Strict refuses them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordhall_gameplay.guesses import Row
from wordhall_words.marks import ABSENT, CORRECT

_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}


@dataclass(frozen=True, slots=True)
class _Clues:
    greens: dict[int, str]
    """By position, from the left."""
    copies: Counter[str]
    """The most times that one row coloured each letter."""
    absent: frozenset[str]


def hints(earlier: Sequence[Row], guess: str) -> list[str]:
    """Easy: sentences that name each slip in the guess."""
    return list(_slips(_clues(earlier), guess))


def strict_objection(earlier: Sequence[Row], guess: str) -> str | None:
    """Strict: why the guess can't be played, if it can't."""
    clues = _clues(earlier)
    for position, letter in clues.greens.items():
        if guess[position] != letter:
            return f"The {_ordinal(position + 1)} letter must be {letter}"
    for letter, copies in clues.copies.items():
        if guess.count(letter) < copies:
            return f"The guess needs {_so_many(letter, copies)}"
    return None


def _clues(rows: Sequence[Row]) -> _Clues:
    greens: dict[int, str] = {}
    copies: Counter[str] = Counter()
    for row in rows:
        tiles = list(zip(row.word, row.marks, strict=True))
        greens |= {at: letter for at, (letter, mark) in enumerate(tiles) if mark == CORRECT}
        copies |= Counter(letter for letter, mark in tiles if mark != ABSENT)
    played = frozenset(letter for row in rows for letter in row.word)
    return _Clues(dict(sorted(greens.items())), copies, played - copies.keys())


def _slips(clues: _Clues, guess: str) -> Iterator[str]:
    match [letter for letter in dict.fromkeys(guess) if letter in clues.absent]:
        case [letter]:
            yield f"You used {letter}, which is not in the word"
        case [*letters, last]:
            yield f"You used {', '.join(letters)} and {last}, which are not in the word"
    placed = Counter(clues.greens.values())
    for letter, copies in clues.copies.items():
        if copies > placed[letter] and guess.count(letter) < copies:
            known = "which is in the word"
            if copies > 1:
                known = f"and the word has {_so_many(letter, copies)}"
            yield f"You left out {letter}, {known}"
    kept = Counter(letter for at, letter in clues.greens.items() if guess[at] == letter)
    for position, letter in clues.greens.items():
        if guess[position] != letter:
            slip = "moved" if guess.count(letter) > kept[letter] else "left out"
            yield f"You {slip} {letter}, which is the {_ordinal(position + 1)} letter"


def _so_many(letter: str, copies: int) -> str:
    return f"the letter {letter}" if copies == 1 else f"{_COUNTS.get(copies, copies)} {letter}s"


def _ordinal(number: int) -> str:
    last_digit = 0 if 11 <= number <= 13 else number % 10
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last_digit, 'th') }"
