"""A finished game of Grid as a timeline, and who may see it."""

from wordhall.replay.v1 import replay_pb2 as wire
from wordhall_chassis.clock import SECOND
from wordhall_gameplay.grid.events import GridEvent, RoundSettled, RoundStarted, WordFound
from wordhall_gameplay.grid.state import Grid
from wordhall_gameplay.replays.replayer import (
    History,
    Replayer,
    Spoiler,
    clamp,
    contestant,
    daily_spoiler,
    in_game_time,
)

_BREAK = 8 * SECOND
"""Between rounds, however long the host really took."""
_CURTAIN = 3 * SECOND
"""After the last round, so that the chart shows the settled scores."""


class GridReplayer(Replayer[Grid, GridEvent]):
    def is_over(self, state: Grid) -> bool:
        return state.ending is not None

    def spoiler(self, stream: str, state: Grid, viewer: str, now: int) -> Spoiler | None:
        return daily_spoiler(
            "grid", state.setup.daily_date, viewer, now, state.setup.options.language
        )

    def timeline(self, state: Grid, history: History[GridEvent]) -> wire.Replay:
        assert state.ending, "The game is still running"
        replay = wire.Replay(
            started_at_ms=state.setup.started_at,
            daily_date=state.setup.daily_date,
            measure="points",
            word_list=state.setup.word_list,
            language=state.setup.options.language,
        )
        players = {
            player: replay.players.add(who=contestant(state.seats[player]))
            for player in state.ending.ranks
        }
        elapsed = shift = end = 0
        for at, event in in_game_time(history):
            # Words that came in the grace after a round stand at its end.
            elapsed = clamp(at + shift, elapsed, end)
            number = len(replay.rounds) - 1
            match event:
                case RoundStarted():
                    elapsed += _BREAK if replay.rounds else 0
                    shift = elapsed - event.starts_at
                    end = event.ends_at + shift
                    replay.rounds.add(board=event.board, at_ms=elapsed)
                # A removed player is not shown, nor is a round that they were out of at its end.
                case WordFound(player, word, points) if (
                    player in players and player in state.rounds[number].found
                ):
                    players[player].finds.add(at_ms=elapsed, round=number, word=word, points=points)
                    _score(players[player], elapsed, points)
                case RoundSettled():
                    replay.rounds[number].settled_at_ms = end = elapsed
                    replay.duration_ms = end + _CURTAIN
                    for each in players.values():
                        _settle(each, number, event, elapsed)
        return replay


def _settle(player: wire.ReplayPlayer, number: int, settled: RoundSettled, at: int) -> None:
    finds = [find for find in player.finds if find.round == number]
    for find in finds:
        find.settled_points = settled.points[find.word]
    _score(player, at, sum(find.settled_points - find.points for find in finds))


def _score(player: wire.ReplayPlayer, at: int, change: int) -> None:
    if change:
        player.scores.add(
            at_ms=at, score=change + (player.scores[-1].score if player.scores else 0)
        )
