"""A word list as games see it."""

from dataclasses import dataclass

ENGLISH = "english"
"""The name of the built-in list."""


@dataclass(frozen=True, eq=False)
class WordList:
    """Immutable, and named by its content. It may hold the words of one length only."""

    id: str
    valid: frozenset[str]
    answers: tuple[str, ...]
    """The common words that games deal, in order. Each is also valid."""
    rude: frozenset[str] = frozenset()
    """Valid words that are never dealt, suggested or shown as missed."""
    custom: bool = False
    """Games on custom lists are left out of the rankings."""
