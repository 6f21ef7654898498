"""The rules that all room games share: seating, late joining, removal, pausing and the ending.

A game's own rules run on the game's time, which is the server's less `clock_offset`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Generic, NamedTuple, Self, TypeVar

from wordhall_chassis.decider import Context, Decider, Decision, Event, Refusal, Wake
from wordhall_chassis.erasure import erasable
from wordhall_gameplay.refusals import ALREADY_STARTED, GAME_OVER, NO_SUCH_GAME, NOT_PLAYING, PAUSED
from wordhall_gameplay.roster import Roster, Seat

Terms = TypeVar("Terms", covariant=True)


@dataclass(frozen=True, slots=True)
class SeatPlayers(Generic[Terms]):
    """Starts the game if it is new, and brings its players and its host up to date."""

    roster: Roster
    terms: Terms
    """What the game needs in order to start and to deal, such as its settings and its words."""


@dataclass(frozen=True, slots=True)
class Move:
    """The base of a player's commands. One reaches a game only from a seat, and before the end."""

    player: str


@dataclass(frozen=True, slots=True)
class HostMove(Move):
    """A move that the host may make even with no seat."""


@dataclass(frozen=True, slots=True)
class RosterChanged:
    roster: Roster


@dataclass(frozen=True, slots=True)
class SeatRenamed(Seat):
    """It is its own command, and is taken even after the end."""

    revision: int = 0


@dataclass(frozen=True, slots=True)
class ClockAdjusted:
    """All that is still to come in the game is due this much later. It may be negative."""

    by: int


@dataclass(frozen=True, slots=True)
class Ended:
    """The event that ends a game, or the base of it."""

    ranks: Mapping[str, int]


class Progress(NamedTuple):
    """How a player is getting on, for the host's desk."""

    words: int = 0
    attempts: int = 0
    word: str = ""
    """The hidden word in play."""
    since: int | None = None
    """The game's time from which they could move. None while they have no move to make."""
    provisional: int = 0
    """Points that are not in their score yet."""


@dataclass(frozen=True, kw_only=True)
class RoomState(ABC):
    """The base of a room game's state."""

    roster: Roster = Roster(room="", revision=-1, host="", seats=())  # noqa: RUF009
    seats: Mapping[str, Seat] = field(default_factory=dict)
    """Everyone who has played. Those who leave the room keep their place in the results."""
    clock_offset: int = 0
    """Views add it to the game's times."""
    ranks: Mapping[str, int] | None = None
    """Best first, once the game is over."""
    assisted: bool = False
    """Whether any of its rosters `assists`, which keeps it out of the rankings."""
    renamed: Mapping[str, int] = field(default_factory=dict)
    """The room's revision at each player's latest renaming."""

    @property
    def over(self) -> bool:
        return self.ranks is not None

    @abstractmethod
    def excess_time(self, now: int) -> int:
        """How much more than its full length is left. Above 0 only if the clock has gone back."""

    def score_of(self, player: str) -> int:
        """For teams, the evening's results and the desk."""
        return 0

    def progress_of(self, player: str) -> Progress:
        return Progress()

    def place_of(self, player: str) -> str:
        """For a drawing."""
        if player in self.roster.removed:
            return ", removed"
        return f", rank {self.ranks[player]}" if self.ranks else ""

    def with_roster(self, roster: Roster) -> Self:
        seats = {**self.seats, **{seat.player: seat for seat in roster.seats}}
        return replace(self, roster=roster, seats=seats, assisted=self.assisted or roster.assists)

    def with_name(self, event: SeatRenamed) -> Self:
        player, renamed = event.player, {**self.renamed, event.player: event.revision}
        seat = replace(self.seats[player], name=event.name)
        seated = tuple(seat if each.player == player else each for each in self.roster.seats)
        game = replace(self, seats={**self.seats, player: seat}, renamed=renamed)
        return game.with_roster(replace(self.roster, seats=seated))


State = TypeVar("State", bound=RoomState)


def rank_by(keys: Mapping[str, Any]) -> dict[str, int]:
    """Lowest key first. Players who are equal share a rank, and the next rank is skipped."""
    in_order = sorted(keys.values())
    return {
        player: in_order.index(keys[player]) + 1 for player in sorted(keys, key=keys.__getitem__)
    }


def placed(ranks: Mapping[str, int], roster: Roster) -> dict[str, int]:
    """Those who came after a removed player move up."""
    if not roster.removed:
        return dict(ranks)
    return rank_by({player: ranks[player] for player in ranks if player not in roster.removed})


@dataclass(frozen=True)
class RoomRules(Generic[State, Event]):
    """A game's own rules, around which `decider` puts the shared ones."""

    kind: str
    events: tuple[type[Event], ...]
    start: Callable[[SeatPlayers[Any], Context], Sequence[Event]]
    """The players are seated just after its first event."""
    decide: Callable[[State, Any, Context], Decision[Event]]
    evolve: Callable[[State | None, Event], State]
    deadline: Callable[[State], int | None]
    deal_in: Callable[[State, Any, Context], Sequence[Event]] = lambda _game, _terms, _context: ()
    """What newcomers need. It is asked at the start, and after each change of players."""
    too_late: Callable[[Move], Refusal] = lambda _move: GAME_OVER
    stop: Callable[[State, int], Sequence[Event]] | None = None
    """Ends it at this moment, for the host. Without it, the clock is put on until the game ends."""

    def decider(self) -> Decider[State, Any, Any]:
        events = (*self.events, RosterChanged, SeatRenamed, ClockAdjusted)
        return erasable(Decider(self.kind, events, self._decide, self._evolve, self._deadline))

    def _decide(self, game: State | None, command: Any, context: Context) -> Decision[Any]:
        decided = self._decide_for_all(game, command, context)
        if game is None or isinstance(decided, Refusal):
            return decided
        roster = command.roster if isinstance(command, SeatPlayers) else game.roster
        return [
            replace(each, ranks=placed(each.ranks, roster)) if isinstance(each, Ended) else each
            for each in decided
        ]

    def _decide_for_all(self, game: State | None, command: Any, context: Context) -> Decision[Any]:
        if game is None:
            if not isinstance(command, SeatPlayers):
                return NO_SUCH_GAME
            opening, *rest = self.start(command, context)
            return self._seat(
                None, [opening, RosterChanged(command.roster), *rest], command, context
            )
        if isinstance(command, SeatPlayers):
            return self._reseat(game, command, context)
        context = _in_game_time(game, context)
        match command:
            case SeatRenamed(player, revision=revision):
                seen = max(
                    game.roster.revision if player in game.roster.players else 0,
                    game.renamed.get(player, 0),
                )
                return [command] if player in game.seats and revision > seen else []
            case Move() if not _may_move(game.roster, command):
                return NOT_PLAYING
            case Move() if self._has_ended(game, context):
                return self.too_late(command)
            case Move() if game.roster.paused_at:
                return PAUSED
            case Wake() if game.over or game.roster.paused_at:
                return []
            case Wake() if game.roster.ended_early:
                return self.stop(game, context.now) if self.stop else self._run_out(game, context)
            case Wake() if (excess := game.excess_time(context.now)) > 0:
                return [ClockAdjusted(-excess)]
        return self.decide(game, command, context)

    def _reseat(self, game: State, command: SeatPlayers[Any], context: Context) -> Decision[Any]:
        roster = command.roster
        if not roster.room or roster.room != game.roster.room:
            return ALREADY_STARTED
        if roster.revision <= game.roster.revision or game.over or game.roster.ended_early:
            return []
        # The room measures each pause, so that news of one may come late, or not at all.
        pause = roster.paused_for - game.roster.paused_for
        offset = game.clock_offset + pause
        context = replace(context, now=(roster.paused_at or context.now) - offset)
        if not game.roster.paused_at and self._has_ended(game, context):
            return []
        adjusted = [ClockAdjusted(pause)] if pause else []
        return self._seat(game, [*adjusted, RosterChanged(roster)], command, context)

    def _run_out(self, game: State, context: Context) -> list[Any]:
        """Ends a game by its own rules, by putting its clock on from one deadline to the next."""
        now, events = context.now, list[Any]()
        while not game.over and (due := self.deadline(game)):
            now = max(now, due)
            woken = self.decide(game, Wake(), replace(context, now=now))
            if isinstance(woken, Refusal) or not woken:
                break
            game = reduce(self._evolve, woken, game)
            events += woken
        return [ClockAdjusted(context.now - now), *events] if events else []

    def _seat(
        self, game: State | None, events: list[Any], command: SeatPlayers[Any], context: Context
    ) -> list[Any]:
        seated = reduce(self._evolve, events[1:], self._evolve(game, events[0]))
        return [*events, *self.deal_in(seated, command.terms, context)]

    def _has_ended(self, game: State, context: Context) -> bool:
        """Whether or not the deadline's timer has fired."""
        if game.over or game.roster.ended_early:
            return True
        due = self.deadline(game)
        if due is None or context.now < due:
            return False
        woken = self.decide(game, Wake(), context)
        return not isinstance(woken, Refusal) and any(isinstance(each, Ended) for each in woken)

    def _evolve(self, game: State | None, event: Any) -> State:
        if game and isinstance(event, RosterChanged):
            return game.with_roster(event.roster)
        if game and isinstance(event, SeatRenamed):
            return game.with_name(event)
        if game and isinstance(event, ClockAdjusted):
            return replace(game, clock_offset=game.clock_offset + event.by)
        game = self.evolve(game, event)
        return replace(game, ranks=event.ranks) if isinstance(event, Ended) else game

    def _deadline(self, game: State) -> int | None:
        due = self.deadline(game)
        if due is None or (game.roster.paused_at and not game.over):
            return None
        if game.roster.ended_early:
            # Long past, but unlike the game's own 0: an unchanged deadline waits out its claim.
            return min(due, 1)
        return due and due + game.clock_offset  # 0 means "at once", on any clock.


def _in_game_time(game: RoomState, context: Context) -> Context:
    now = (game.roster.paused_at or context.now) - game.clock_offset
    return context if now == context.now else replace(context, now=now)


def _may_move(roster: Roster, move: Move) -> bool:
    return move.player in roster.players or (
        isinstance(move, HostMove) and move.player == roster.host
    )
