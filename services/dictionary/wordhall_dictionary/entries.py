"""A word list in the shape in which it is stored."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import filterfalse
from typing import NamedTuple

from wordhall_words.english import english
from wordhall_words.importing import Report
from wordhall_words.importing.screening import screen
from wordhall_words.lists import ENGLISH, WordList, content_id

_PIECE_WORDS = 20_000


class LengthCount(NamedTuple):
    length: int
    valid: int
    answers: int


class Piece(NamedTuple):
    """Words of one length, split by line feeds."""

    answers: str
    rude: str
    others: str


@dataclass(frozen=True)
class Summary:
    id: str
    name: str
    custom: bool
    base_id: str
    """A list whose words are valid in this one too, or empty."""
    alphabet: str
    lengths: list[LengthCount]


@dataclass(frozen=True)
class Entry:
    summary: Summary
    pieces: list[tuple[int, Piece]]
    """The list's own words, in order, each piece with the length of its words."""


def english_entry() -> Entry:
    return _entry(english(), ENGLISH, base=None)


def imported_entry(report: Report, name: str, *, answers_only: bool = False) -> Entry:
    """What the family filter finds is added to the report."""
    words = screen(report, answers_only=answers_only)
    return _entry(words, name, base=english() if answers_only else None)


def _entry(words: WordList, name: str, base: WordList | None) -> Entry:
    own = _by_length(words.valid)
    valid = _by_length(words.valid | base.valid) if base else own
    letters = {letter for group in valid.values() for letter in set("".join(group))}
    summary = Summary(
        id=content_id(words.id, base.id) if base else words.id,
        name=name,
        custom=words.custom,
        base_id=base.id if base else "",
        alphabet="".join(sorted(letters)),
        lengths=[
            LengthCount(length, len(group), words.answer_counts.get(length, 0))
            for length, group in valid.items()
        ],
    )
    return Entry(summary, list(_pieces(words, own)))


def _by_length(words: frozenset[str]) -> dict[int, list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    return dict(sorted(groups.items()))


def _pieces(words: WordList, by_length: dict[int, list[str]]) -> Iterator[tuple[int, Piece]]:
    answers = frozenset(words.answers)
    special = answers | words.rude
    for length, group in by_length.items():
        same_length = sorted(group)
        for start in range(0, len(same_length), _PIECE_WORDS):
            chunk = same_length[start : start + _PIECE_WORDS]
            kinds = (
                filter(answers.__contains__, chunk),
                filter(words.rude.__contains__, chunk),
                filterfalse(special.__contains__, chunk),
            )
            yield length, Piece(*map("\n".join, kinds))
