"""A finished Battle as a timeline, and as words to review."""

from collections import defaultdict
from collections.abc import Iterator

from wordhall.replay.v1 import replay_pb2 as wire
from wordhall_gameplay.battle.events import BattleEvent, GuessMarked
from wordhall_gameplay.battle.rules import ATTEMPTS, WORD_LENGTH
from wordhall_gameplay.battle.state import Battle, Fighter
from wordhall_gameplay.guesses import Row
from wordhall_gameplay.replays.replayer import (
    Attempt,
    History,
    Replayer,
    Reviewable,
    clamp,
    contestant,
)


class BattleReplayer(Replayer[Battle, BattleEvent]):
    def is_over(self, state: Battle) -> bool:
        return state.over

    def timeline(self, state: Battle, history: History[BattleEvent]) -> wire.Replay:
        start, duration = state.setup.started_at, state.setup.ends_at - state.setup.started_at
        guessed_at: dict[str, list[int]] = defaultdict(list)
        elapsed = 0
        for at, event in history:
            if isinstance(event, GuessMarked):
                # Never backwards, though replicas' clocks may differ.
                elapsed = clamp(at - start, elapsed, duration)
                guessed_at[event.player].append(elapsed)
        return wire.Replay(
            started_at_ms=start,
            duration_ms=duration,
            players=[_player(each, iter(guessed_at[each.seat.player])) for each in _ranked(state)],
            columns=WORD_LENGTH,
            rows=ATTEMPTS,
            measure="points",
        )

    def reviewable(self, state: Battle) -> Reviewable:
        fighters, words = _ranked(state), []
        for fighter in fighters:
            words += [Attempt(each.player, each.word, each.rows) for each in fighter.finished]
            words.append(Attempt(fighter.seat.player, fighter.word, fighter.rows))
        seats = [fighter.seat for fighter in fighters]
        return Reviewable(state.setup.word_list, WORD_LENGTH, ATTEMPTS, seats, words)


def _ranked(battle: Battle) -> list[Fighter]:
    return [battle.fighters[player] for player in battle.ranks or ()]


def _player(fighter: Fighter, times: Iterator[int]) -> wire.ReplayPlayer:
    def moves(rows: tuple[Row, ...]) -> list[wire.ReplayMove]:
        return [
            wire.ReplayMove(at_ms=next(times), row=number, word=row.word, marks=row.marks)
            for number, row in enumerate(rows)
        ]

    player, score = wire.ReplayPlayer(who=contestant(fighter.seat)), 0
    for finished in fighter.finished:
        word = player.words.add(
            word=finished.word,
            moves=moves(finished.rows),
            outcome="solved" if finished.solved else "missed",
            points=finished.points,
        )
        if finished.points:
            score += finished.points
            player.scores.add(at_ms=word.moves[-1].at_ms, score=score)
    if fighter.rows:
        player.words.add(word=fighter.word, moves=moves(fighter.rows), outcome="unfinished")
    return player
