"""What a room needs to know about each game that it can host."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wordhall_chassis.decider import Refusal
from wordhall_words.grid import options as grid
from wordhall_words.lists import ENGLISH

Option = bool | int | str


@dataclass(frozen=True, slots=True)
class Settings:
    mode: str
    options: Mapping[str, Option]
    """The fields of the mode's settings message."""


@dataclass(frozen=True)
class Mode:
    capacity: int
    host_starts: bool
    """Otherwise any player may start, once every connected player is ready."""
    defaults: Mapping[str, Option]
    choices: Mapping[str, Sequence[Option]]
    """For the options that can't take every value of their type."""
    answer_length: int = 0
    """The length of the answers that its `word_list` option must have."""


MODES = {
    "battle": Mode(
        capacity=100,
        host_starts=False,
        defaults={"duration_seconds": 180, "same_words": False, "word_list": ENGLISH},
        choices={"duration_seconds": (60, 180, 300)},
        answer_length=5,
    ),
    "grid": Mode(capacity=8, host_starts=True, defaults=grid.DEFAULTS, choices=grid.CHOICES),
}


def check_settings(settings: Settings) -> Refusal | None:
    for option, choices in MODES[settings.mode].choices.items():
        if settings.options[option] not in choices:
            allowed = ", ".join(map(str, choices))
            return Refusal("bad_settings", f"{option} must be one of {allowed}")
    return None
