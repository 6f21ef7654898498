"""A Battle drawn as text, and its recorded marks and scores held to the rules."""

from collections.abc import Iterator

from wordhall_chassis.events.kinds import Inspection, disagreement
from wordhall_gameplay.battle.events import BattleEnded, BattleEvent, GuessMarked, WordFinished
from wordhall_gameplay.battle.scoring import points_for_solving_in, rank
from wordhall_gameplay.battle.state import Battle
from wordhall_gameplay.drawing import draw_row
from wordhall_words.marks import mark


def draw(battle: Battle) -> Iterator[str]:
    seconds = (battle.setup.ends_at - battle.setup.started_at) // 1000
    yield f"Battle of {seconds} s, {'over' if battle.over else 'running'}"
    for player, fighter in battle.fighters.items():
        tally = fighter.tally
        place = f", rank {battle.ranks[player]}" if battle.ranks else ""
        yield ""
        yield (
            f"{fighter.seat.name} ({player}){'' if fighter.seated else ', left'}:"
            f" score {tally.score}, solved {tally.solved} of {tally.attempted}{place}"
        )
        for word in fighter.finished:
            outcome = f"solved in {len(word.rows)}, +{word.points}" if word.solved else "missed"
            yield f"  {word.word} {outcome}"
        if fighter.word:
            yield f"  Hidden word: {fighter.word}"
        yield from map(draw_row, fighter.rows)


def audit(battle: Battle, event: BattleEvent) -> Iterator[str]:
    match event:
        case GuessMarked(player, word, marks):
            yield from disagreement(
                f"marks of {word}", marks, mark(word, battle.fighters[player].word)
            )
        case WordFinished(player, word, solved, points):
            fighter = battle.fighters[player]
            found = fighter.rows[-1].word == fighter.word
            earned = points_for_solving_in(len(fighter.rows)) if found else 0
            yield from disagreement("finished word", word, fighter.word)
            yield from disagreement(f"{word} solved", solved, found)
            yield from disagreement(f"points for {word}", points, earned)
        case BattleEnded(ranks):
            tallies = {player: each.tally for player, each in battle.fighters.items()}
            yield from disagreement("ranks", ranks, rank(tallies))


INSPECTION = Inspection(draw, audit, impersonal=frozenset({"word", "marks", "word_list"}))
