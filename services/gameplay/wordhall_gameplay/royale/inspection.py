"""A Royale drawn as text, and its recorded marks, health and ranks held to the rules."""

from collections.abc import Iterator

from wordhall_chassis.clock import SECOND
from wordhall_chassis.events.kinds import Inspection, disagreement
from wordhall_gameplay.room_rules import placed
from wordhall_gameplay.royale.amounts import POINT
from wordhall_gameplay.royale.events import Cause, KnockedOut, RoyaleEnded, RoyaleEvent, TargetHit
from wordhall_gameplay.royale.state import Royale
from wordhall_gameplay.word_runs.inspection import audit_runs, cause, draw_run, play


def draw(game: Royale) -> Iterator[str]:
    yield f"Royale after {game.elapsed // SECOND} s, {'over' if game.over else 'running'}"
    for player in game.setup.ring:
        if run := game.runs.get(player):
            yield ""
            yield f"{run.seat.name} ({player}): {_condition(game, player)}{game.place_of(player)}"
            yield from draw_run(run)


def audit(game: Royale, event: RoyaleEvent) -> Iterator[str]:
    yield from audit_runs(game, event, game.setup.amounts.damage)
    match event:
        case TargetHit(player, target, damage):
            yield from disagreement("target", target, game.target_of(player))
            yield from disagreement("damage", damage, game.runs[player].finished[-1].points)
        case KnockedOut(player, elapsed, why) if why != Cause.LEFT:
            yield from disagreement("health left", 0, max(0, game.health(player, elapsed)))
        case RoyaleEnded(ranks):
            yield from disagreement("ranks", ranks, placed(game.standings(), game.roster))


def _condition(game: Royale, player: str) -> str:
    if out := game.out.get(player):
        return f"out after {out.elapsed // SECOND} s ({out.cause})"
    return f"health {game.health(player, game.elapsed) / POINT:.1f}"


INSPECTION = Inspection(
    draw,
    audit,
    impersonal=frozenset({"word", "marks", "word_list", "language", "guess_language", "cause"}),
    cause=cause,
    play=play,
)
