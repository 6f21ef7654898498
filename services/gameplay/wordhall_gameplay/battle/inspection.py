"""A Battle drawn as text, and its recorded marks and scores held to the rules."""

from collections.abc import Iterator

from wordhall_chassis.events.kinds import Inspection, disagreement
from wordhall_gameplay.battle.events import BattleEnded, BattleEvent
from wordhall_gameplay.battle.scoring import points_for_solving_in, rank
from wordhall_gameplay.battle.state import Battle
from wordhall_gameplay.room_rules import placed
from wordhall_gameplay.word_runs.events import WordDealt
from wordhall_gameplay.word_runs.inspection import audit_runs, cause, draw_run, play


def draw(battle: Battle) -> Iterator[str]:
    seconds = (battle.setup.ends_at - battle.setup.started_at) // 1000
    yield f"Battle of {seconds} s, {'over' if battle.over else 'running'}"
    for player, run in battle.runs.items():
        tally = run.tally
        place = battle.place_of(player)
        yield ""
        yield (
            f"{run.seat.name} ({player}){'' if run.seated else ', left'}:"
            f" score {tally.score}, solved {tally.solved} of {tally.attempted}{place}"
        )
        yield from draw_run(run)


def audit(battle: Battle, event: BattleEvent) -> Iterator[str]:
    yield from audit_runs(battle, event, points_for_solving_in)
    setup = battle.setup
    if isinstance(event, WordDealt):
        if not setup.shortest <= len(event.word) <= setup.longest:
            yield f"{event.word} was dealt, but the game has no words of its length"
        if battle.has_finished(event.player):
            yield f"{event.word} was dealt to a player who had finished"
    if isinstance(event, BattleEnded):
        tallies = {player: run.tally for player, run in battle.runs.items()}
        yield from disagreement("ranks", event.ranks, placed(rank(tallies), battle.roster))


INSPECTION = Inspection(
    draw,
    audit,
    impersonal=frozenset({"word", "marks", "word_list", "language", "guess_language"}),
    cause=cause,
    play=play,
)
