"""The family filter. It matches whole words and their inflections, never parts of words."""

from functools import cache

from wordhall_words.english import read_data
from wordhall_words.spelling import normalize


def is_rude(word: str) -> bool:
    """True for slurs, for rude words, and for strings such as FUKK that only read as one."""
    return normalize(word) in _rude()


def is_slur(word: str) -> bool:
    return normalize(word) in _slurs()


@cache
def _slurs() -> frozenset[str]:
    return frozenset(read_data("slurs").split())


@cache
def _rude() -> frozenset[str]:
    return _slurs().union(read_data("rude").split(), read_data("rude-strings").split())
