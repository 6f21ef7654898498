"""A Battle, and how each event changes it.

The types are named tuples because every guess copies them, and those copy fastest.
"""

from collections.abc import Mapping
from typing import NamedTuple, assert_never

from wordhall_gameplay.battle import events
from wordhall_gameplay.guesses import Row
from wordhall_gameplay.roster import Roster, Seat

_FEED_LENGTH = 20


class Tally(NamedTuple):
    """A player's figures. They count finished words only."""

    score: int = 0
    attempted: int = 0
    solved: int = 0
    total_attempts: int = 0
    attempts_on_solved: int = 0

    @property
    def average_attempts(self) -> float:
        """0 when no word is solved."""
        return self.attempts_on_solved / self.solved if self.solved else 0


class FinishedWord(NamedTuple):
    player: str
    word: str
    rows: tuple[Row, ...]
    solved: bool
    points: int


class Fighter(NamedTuple):
    seat: Seat
    seated: bool = True
    """False after leaving the room. Their figures stay."""
    word: str = ""
    rows: tuple[Row, ...] = ()
    finished: tuple[FinishedWord, ...] = ()
    tally: Tally = Tally()


class Battle(NamedTuple):
    setup: events.BattleStarted
    fighters: Mapping[str, Fighter]
    roster_revision: int = -1
    dealt: frozenset[str] = frozenset()
    """Since the pool was last full."""
    sequence: tuple[str, ...] = ()
    """With "same words", the words that everyone gets in turn."""
    feed: tuple[FinishedWord, ...] = ()
    ranks: Mapping[str, int] | None = None

    @property
    def over(self) -> bool:
        return self.ranks is not None

    def next_in_sequence(self, player: str) -> str | None:
        """The player's next word, if someone ahead of them has already drawn it."""
        position = len(self.fighters[player].finished)
        return self.sequence[position] if position < len(self.sequence) else None

    def with_fighter(self, fighter: Fighter) -> "Battle":
        fighters = {**self.fighters, fighter.seat.player: fighter}
        return Battle._make((self.setup, fighters, *self[2:]))  # `_replace` takes twice as long.


def evolve(battle: Battle | None, event: events.BattleEvent) -> Battle:
    if isinstance(event, events.BattleStarted):
        return Battle(event, fighters={})
    assert battle is not None, "a Battle begins with BattleStarted"

    match event:
        case events.GuessMarked(player, word, marks):
            fighter = battle.fighters[player]
            return battle.with_fighter(fighter._replace(rows=(*fighter.rows, Row(word, marks))))
        case events.WordFinished():
            return _finish_word(battle, event)
        case events.WordDealt(player, word):
            if battle.next_in_sequence(player) is None:
                sequence = (*battle.sequence, word) if battle.setup.same_words else ()
                battle = battle._replace(dealt=battle.dealt | {word}, sequence=sequence)
            return battle.with_fighter(battle.fighters[player]._replace(word=word))
        case events.PoolRefilled():
            return battle._replace(dealt=frozenset())
        case events.RosterChanged(roster):
            return _reseat(battle, roster)
        case events.BattleEnded(ranks):
            return battle._replace(ranks=ranks)
        case _:
            assert_never(event)


def _finish_word(battle: Battle, event: events.WordFinished) -> Battle:
    fighter = battle.fighters[event.player]
    word = FinishedWord(event.player, event.word, fighter.rows, event.solved, event.points)
    before, attempts = fighter.tally, len(fighter.rows)
    tally = Tally(
        score=before.score + event.points,
        attempted=before.attempted + 1,
        solved=before.solved + event.solved,
        total_attempts=before.total_attempts + attempts,
        attempts_on_solved=before.attempts_on_solved + (attempts if event.solved else 0),
    )
    return battle._replace(feed=(*battle.feed, word)[-_FEED_LENGTH:]).with_fighter(
        fighter._replace(word="", rows=(), finished=(*fighter.finished, word), tally=tally)
    )


def _reseat(battle: Battle, roster: Roster) -> Battle:
    fighters = {player: each._replace(seated=False) for player, each in battle.fighters.items()}
    for seat in roster.seats:
        fighter = fighters.get(seat.player) or Fighter(seat)
        fighters[seat.player] = fighter._replace(seat=seat, seated=True)
    return battle._replace(fighters=fighters, roster_revision=roster.revision)
