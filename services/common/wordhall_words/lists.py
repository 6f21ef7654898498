"""A word list as games see it."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

ENGLISH = "english"
"""The name of the built-in list."""
USUAL_LENGTH = 5

_ID_LENGTH = 32
_ID = re.compile(f"[0-9a-f]{{{_ID_LENGTH}}}")


@dataclass(frozen=True, eq=False)
class WordList:
    """Immutable, and named by its content. It may hold the words of one length only."""

    id: str
    valid: frozenset[str] = field(repr=False)
    answers: tuple[str, ...] = field(repr=False)
    """The common words that games deal, in order. Each is also valid."""
    rude: frozenset[str] = field(default=frozenset(), repr=False)
    """Valid words that are never dealt, suggested or shown as missed."""
    custom: bool = False
    """Games on custom lists are left out of the rankings."""

    def of_length(self, length: int) -> "WordList":
        """The same list, under the same id, with only its words of this many letters."""
        if length not in self._lengths:
            return WordList(self.id, frozenset(), (), custom=self.custom)
        if len(self._lengths) == 1:
            return self
        if length not in self._parts:
            self._parts[length] = WordList(
                self.id,
                frozenset(word for word in self.valid if len(word) == length),
                tuple(word for word in self.answers if len(word) == length),
                frozenset(word for word in self.rude if len(word) == length),
                self.custom,
            )
        return self._parts[length]

    @cached_property
    def answer_counts(self) -> dict[int, int]:
        """For each length that can be dealt, shortest first, how many answers it has."""
        return dict(sorted(Counter(map(len, self.answers)).items()))

    @cached_property
    def _lengths(self) -> frozenset[int]:
        return frozenset(map(len, self.valid))

    @cached_property
    def _parts(self) -> dict[int, "WordList"]:
        return {}


def content_id(*sections: str) -> str:
    """The id of the list that is made of these texts."""
    return hashlib.sha256("\0".join(sections).encode()).hexdigest()[:_ID_LENGTH]


def is_content_id(reference: str) -> bool:
    """A reference to a list is either its id or a name, and no name looks like an id."""
    return _ID.fullmatch(reference) is not None


def in_order(words: Iterable[str]) -> list[str]:
    """The order of a list's answers: shortest first, then by alphabet."""
    return sorted(sorted(words), key=len)


def custom_list(words: Iterable[str], rude: frozenset[str] = frozenset()) -> WordList:
    """A list of normalized words: each is valid, and each but the rude can be the answer."""
    valid = frozenset(words)
    answers = tuple(in_order(valid - rude))
    list_id = content_id("\n".join(answers), "\n".join(in_order(rude)))
    return WordList(list_id, valid, answers, rude, custom=True)
