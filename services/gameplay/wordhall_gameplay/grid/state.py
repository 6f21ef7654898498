"""A game of Grid, and how each event changes it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, assert_never

from wordhall_chassis.clock import SECOND
from wordhall_gameplay.grid import events
from wordhall_gameplay.room_rules import Progress, RoomState

LEAD_IN = 3 * SECOND


class Round(NamedTuple):
    number: int
    deal: events.RoundStarted
    found: Mapping[str, Mapping[str, int]]
    """By player, their words with the provisional points, oldest first."""
    settlement: events.RoundSettled | None = None
    solution: events.BoardSolved | None = None

    def words_of(self, player: str) -> Mapping[str, int]:
        return self.found.get(player, {})

    def score_of(self, player: str) -> int:
        """0 until the round is settled."""
        if self.settlement is None:
            return 0
        return sum(self.settlement.points[word] for word in self.words_of(player))

    def finders_of(self, word: str) -> list[str]:
        return [player for player, words in self.found.items() if word in words]

    def without(self, players: Collection[str]) -> "Round":
        return self._replace(found={p: each for p, each in self.found.items() if p not in players})


@dataclass(frozen=True)
class Grid(RoomState):
    setup: events.GridStarted
    rounds: tuple[Round, ...] = ()
    refusals: Mapping[str, int] = field(default_factory=dict)
    """How many of each player's refused words are stored."""
    ending: events.GridEnded | None = None

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def contenders(self) -> list[str]:
        return [player for player in self.seats if player not in self.roster.removed]

    def excess_time(self, now: int) -> int:
        if self.round.settlement:
            return self.round.settlement.settled_at - now
        early = self.round.deal.starts_at - now
        return early if early > LEAD_IN else 0

    def score_of(self, player: str) -> int:
        return sum(each.score_of(player) for each in self.rounds)

    def progress_of(self, player: str) -> Progress:
        words = len(self.words_of(player))
        if self.round.settlement:
            return Progress(words)
        points = sum(self.round.words_of(player).values())
        return Progress(words, since=self.round.deal.starts_at, provisional=points)

    def words_of(self, player: str) -> list[str]:
        return [word for each in self.rounds for word in each.words_of(player)]

    def longest_word_of(self, player: str) -> str:
        return max(self.words_of(player), key=len, default="")

    def with_round(self, changed: Round) -> "Grid":
        before, after = self.rounds[: changed.number - 1], self.rounds[changed.number :]
        return replace(self, rounds=(*before, changed, *after))


def evolve(grid: Grid | None, event: events.GridEvent) -> Grid:
    if isinstance(event, events.GridStarted):
        return Grid(event)
    assert grid is not None, "a game of Grid begins with GridStarted"

    match event:
        case events.WordFound(player, word, points):
            found = {**grid.round.found, player: {**grid.round.words_of(player), word: points}}
            return grid.with_round(grid.round._replace(found=found))
        case events.WordRefused(player):
            refusals = {**grid.refusals, player: grid.refusals.get(player, 0) + 1}
            return replace(grid, refusals=refusals)
        case events.RoundStarted():
            return grid.with_round(Round(len(grid.rounds) + 1, event, found={}))
        case events.RoundSettled():
            return grid.with_round(
                grid.round.without(grid.roster.removed)._replace(settlement=event)
            )
        case events.BoardSolved(number):
            return grid.with_round(grid.rounds[number - 1]._replace(solution=event))
        case events.GridEnded():
            return replace(grid, ending=event)
        case _:
            assert_never(event)
