"""The built-in English list. `scripts/english` generates its files."""

from functools import cache
from importlib.resources import files

from wordhall_words.lists import WordList, content_id


@cache
def english() -> WordList:
    return WordList(
        english_id(),
        valid=frozenset(read_data("valid").split()),
        answers=tuple(read_data("answers").split()),
        rude=frozenset(read_data("rude").split()),
    )


@cache
def english_id() -> str:
    """The id of `english()`, without the time and memory that loading its words takes."""
    return content_id(read_data("valid"), read_data("answers"), read_data("rude"))


def read_data(name: str) -> str:
    return files("wordhall_words").joinpath("data", f"{name}.txt").read_text(encoding="ascii")
