"""A compact text form of a whole list, for browsers.

Words are sorted. Each is written as one digit, `0` to `9`, that says how many letters it shares
with the start of the word before it, and then the rest of its letters. Letters are never digits,
so nothing needs to stand between words: CAT, CATS, COT is `0CAT3S1OT`.
"""

from collections.abc import Iterable

_MOST_SHARED = 9


def front_code(words: Iterable[str]) -> str:
    pieces = []
    previous = ""
    for word in sorted(words):
        shared = min(len(previous), _MOST_SHARED)
        while not word.startswith(previous[:shared]):
            shared -= 1
        pieces.append(f"{shared}{word[shared:]}")
        previous = word
    return "".join(pieces)
