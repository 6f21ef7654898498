"""Names of event streams: `<kind>-<key>`, such as `battle-Qm3xT8vLw2RkZp5a`."""

import random
import re
import string

_NAME = re.compile(r"[a-z]{1,16}-[A-Za-z0-9_-]{1,80}")
_KEY_ALPHABET = string.ascii_letters + string.digits
_KEY_LENGTH = 16  # 95 bits: knowing the name of a room or game is the right to see it.


def new_stream(kind: str, chance: random.Random) -> str:
    return f"{kind}-{''.join(chance.choices(_KEY_ALPHABET, k=_KEY_LENGTH))}"


def is_stream(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def kind_of(stream: str) -> str:
    return stream.partition("-")[0]


def key_of(stream: str) -> str:
    return stream.partition("-")[2]


def live_subject(stream: str) -> str:
    """Where the bus carries a stream's updates."""
    return f"live.{stream}"
