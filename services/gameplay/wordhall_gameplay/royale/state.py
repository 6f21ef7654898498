"""A Royale, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from wordhall_gameplay.room_rules import Progress, rank_by
from wordhall_gameplay.royale.amounts import POINT
from wordhall_gameplay.royale.events import (
    HealthChanged,
    KnockedOut,
    RoyaleEnded,
    RoyaleEvent,
    RoyaleStarted,
    TargetHit,
)
from wordhall_gameplay.word_runs.lists import ListRuns
from wordhall_gameplay.word_runs.state import evolve_runs


@dataclass(frozen=True)
class Royale(ListRuns):
    setup: RoyaleStarted
    reserves: Mapping[str, int]
    """Of the living, in the order of the ring: their health, plus all that has drained."""
    out: Mapping[str, KnockedOut] = field(default_factory=dict)
    hits: tuple[TargetHit, ...] = ()
    elapsed: int = 0
    """At the latest guess or knock-out."""

    @property
    def same_words(self) -> bool:
        return True

    def excess_time(self, now: int) -> int:
        return self.setup.started_at + self.elapsed - now

    def score_of(self, player: str) -> int:
        """The rivals outlasted so far."""
        if self.ranks and player in self.ranks:
            return sum(rank > self.ranks[player] for rank in self.ranks.values())
        if player in self.reserves:
            return len(self.out)
        return sum(each.elapsed < self.lasted(player) for each in self.out.values())

    def progress_of(self, player: str) -> Progress:
        progress = super().progress_of(player)
        return progress if player in self.reserves else Progress(words=progress.words)

    def elapsed_at(self, now: int) -> int:
        """Never backwards, though replicas' clocks may differ."""
        return max(self.elapsed, now - self.setup.started_at)

    def health(self, player: str, elapsed: int) -> int:
        """Of a living player, in thousandths."""
        return self.reserves[player] - self.setup.amounts.drained(elapsed)

    def target_of(self, player: str) -> str:
        ring = list(self.reserves)
        return ring[(ring.index(player) + 1) % len(ring)]

    def knockouts_by(self, player: str) -> int:
        return sum(each.by == player for each in self.out.values())

    def lasted(self, player: str) -> int:
        return self.out[player].elapsed if player in self.out else self.elapsed

    def standings(self) -> dict[str, int]:
        """If the host stops the game, those who are still in rank by their health."""
        living = {each: (False, -reserve) for each, reserve in self.reserves.items()}
        out = {each: (True, -gone.elapsed) for each, gone in self.out.items()}
        keys = living | out
        return rank_by({each: keys[each] for each in self.setup.ring})


def evolve(game: Royale | None, event: RoyaleEvent) -> Royale:
    if isinstance(event, RoyaleStarted):
        return Royale(event, dict.fromkeys(event.ring, event.amounts.full_health * POINT))
    assert game is not None, "a Royale begins with RoyaleStarted"
    match event:
        case HealthChanged(player, elapsed, thousandths):
            return replace(game, reserves=_adding(game, player, thousandths), elapsed=elapsed)
        case TargetHit(_, target, damage):
            reserves = _adding(game, target, -damage * POINT)
            return replace(game, reserves=reserves, hits=(*game.hits, event))
        case KnockedOut(player, elapsed):
            living = {each: reserve for each, reserve in game.reserves.items() if each != player}
            return replace(game, reserves=living, out={**game.out, player: event}, elapsed=elapsed)
        case RoyaleEnded(_, elapsed):
            return replace(game, elapsed=elapsed or game.elapsed)
    return evolve_runs(game, event)


def _adding(game: Royale, player: str, thousandths: int) -> dict[str, int]:
    return {**game.reserves, player: game.reserves[player] + thousandths}
