"""A word list in the shape in which it is stored."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from wordhall_words.english import english
from wordhall_words.importing import Report
from wordhall_words.importing.screening import screen
from wordhall_words.lists import ENGLISH, WordList, content_id, in_order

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
    valid = words.valid | base.valid if base else words.valid
    summary = Summary(
        id=content_id(words.id, base.id) if base else words.id,
        name=name,
        custom=words.custom,
        base_id=base.id if base else "",
        alphabet="".join(sorted(set("".join(valid)))),
        lengths=[
            LengthCount(length, count, words.answer_counts.get(length, 0))
            for length, count in sorted(Counter(map(len, valid)).items())
        ],
    )
    return Entry(summary, list(_pieces(words)))


def _pieces(words: WordList) -> Iterator[tuple[int, Piece]]:
    answers = frozenset(words.answers)
    others = words.valid - answers - words.rude
    for length, group in groupby(in_order(words.valid), key=len):
        same_length = list(group)
        for start in range(0, len(same_length), _PIECE_WORDS):
            chunk = same_length[start : start + _PIECE_WORDS]
            kinds = (filter(kind.__contains__, chunk) for kind in (answers, words.rude, others))
            yield length, Piece(*map("\n".join, kinds))
