"""What a game of Grid can be asked to do."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordhall_chassis.decider import Wake
from wordhall_gameplay.grid.events import Options
from wordhall_gameplay.roster import Roster
from wordhall_words.lists import WordList


@dataclass(frozen=True, slots=True)
class SeatPlayers:
    """Starts a Party if it is new, and brings its players and its host up to date."""

    roster: Roster
    options: Options
    word_list: str


@dataclass(frozen=True, slots=True)
class StartPractice:
    player: str
    options: Options
    word_list: str


@dataclass(frozen=True, slots=True)
class StartDaily:
    player: str
    date: str
    seed: str
    first_try: bool
    word_list: str
    dev: bool = False


@dataclass(frozen=True, slots=True)
class StartRound:
    player: str
    round: int


@dataclass(frozen=True, slots=True)
class Submit:
    player: str
    round: int
    words: Sequence[str]
    dictionary: WordList


@dataclass(frozen=True, slots=True)
class EndRound:
    """For developers."""

    player: str
    round: int


@dataclass(frozen=True, slots=True)
class NoteSolution:
    """The words of a settled round's board, best first. There are none if the solver is away."""

    round: int
    common: Sequence[str] = ()
    others: Sequence[str] = ()


Start = SeatPlayers | StartPractice | StartDaily
GridCommand = Start | StartRound | Submit | EndRound | NoteSolution | Wake
