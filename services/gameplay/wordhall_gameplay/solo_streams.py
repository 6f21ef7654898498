"""A solo game has no room to name it, so its player does."""

import re

from wordhall_chassis.decider import Refusal
from wordhall_chassis.streams import key_of, kind_of

# Long, so that it can't be guessed. With no dash, so that it is nobody's Daily or challenge.
_FREE_KEY = re.compile(r"[A-Za-z0-9]{16,}")


def is_free_stream(stream: str) -> bool:
    return _FREE_KEY.fullmatch(key_of(stream)) is not None


def check_free_stream(stream: str) -> Refusal | None:
    if is_free_stream(stream):
        return None
    wanted = f"{kind_of(stream)}- and 16 or more random letters and digits"
    return Refusal("bad_command", f"This game's stream must be named {wanted}")
