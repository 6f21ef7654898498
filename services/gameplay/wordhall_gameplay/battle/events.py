"""What can happen in a Battle."""

from collections.abc import Mapping
from dataclasses import dataclass

from wordhall_gameplay.roster import Roster
from wordhall_words.marks import Marks


@dataclass(frozen=True, slots=True)
class BattleStarted:
    room: str
    word_list: str
    ranked: bool
    same_words: bool
    started_at: int
    ends_at: int


@dataclass(frozen=True, slots=True)
class RosterChanged:
    roster: Roster


@dataclass(frozen=True, slots=True)
class PoolRefilled:
    """Every answer has been dealt, so all may be dealt again."""


@dataclass(frozen=True, slots=True)
class WordDealt:
    player: str
    word: str


@dataclass(frozen=True, slots=True)
class GuessMarked:
    player: str
    word: str
    marks: Marks


@dataclass(frozen=True, slots=True)
class WordFinished:
    player: str
    word: str
    solved: bool
    points: int


@dataclass(frozen=True, slots=True)
class BattleEnded:
    ranks: Mapping[str, int]


BattleEvent = (
    BattleStarted
    | RosterChanged
    | PoolRefilled
    | WordDealt
    | GuessMarked
    | WordFinished
    | BattleEnded
)
