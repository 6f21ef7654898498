"""The timeline of a game with one board and no clock, which may have lasted for days."""

from collections.abc import Iterator

from wordhall.replay.v1 import replay_pb2 as wire
from wordhall_chassis.clock import SECOND
from wordhall_chassis.decider import Event
from wordhall_gameplay.replays.replayer import History, clamp

SHORTEST_PAUSE = SECOND
LONGEST_PAUSE = 5 * SECOND


def paced(history: History[Event]) -> Iterator[tuple[int, Event]]:
    """The events at their times in the replay: none too quick to see, and none long awaited."""
    elapsed, before = -SHORTEST_PAUSE, history[0][0]
    for at, event in history:
        elapsed += clamp(at - before, SHORTEST_PAUSE, LONGEST_PAUSE)
        before = at
        yield elapsed, event


def solo_replay(player: str, word: wire.ReplayWord, started_at: int) -> wire.Replay:
    scores = [
        wire.ReplayScore(at_ms=move.at_ms, score=move.marks.count("G"))
        for move in word.moves
        if move.marks
    ]
    who = wire.Contestant(player_id=player)
    return wire.Replay(
        started_at_ms=started_at,
        duration_ms=(word.moves[-1].at_ms if word.moves else 0) + SHORTEST_PAUSE,
        players=[wire.ReplayPlayer(who=who, scores=scores, words=[word])],
        measure="letters in place",
    )
