"""One player's result in one game, and the standings that results come to."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec
from google.protobuf.json_format import MessageToDict

from wordhall.gameplay.v1.announcements_pb2 import GameFinished, PlayerResult
from wordhall_chassis.clock import SECOND
from wordhall_chassis.load_testing import is_load_player
from wordhall_leaderboard import boards
from wordhall_leaderboard.boards import Standing

Standings = dict[tuple[str, str], Standing]
"""By player and board."""


class Result(NamedTuple):
    """A row of `results`. It has no name: names are kept once, in `players`."""

    player: str
    game: str
    finished_at: int
    seconds: int
    mode: str
    ranked: bool
    xp: int
    won_in: int
    daily_date: str
    board: str
    score: int
    outcome: str

    @property
    def key(self) -> tuple[str, str]:
        return self.player, self.game


SELECT_RESULTS = f"SELECT {', '.join(Result._fields)} FROM results"


def results_of(game: GameFinished) -> list[Result]:
    return [_result(game, each) for each in game.results if not each.bot]


def standings_of(results: Iterable[Result]) -> Standings:
    standings: Standings = {}
    for result in results:
        for board, score in _entries(result):
            key, standing = (result.player, board), Standing(score, result.finished_at)
            before = standings.get(key)
            standings[key] = boards.combine(board, before, standing) if before else standing
    return standings


def _entries(result: Result) -> Iterator[tuple[str, int]]:
    if not result.ranked:
        return
    if result.board:
        yield result.board, result.score
    for period in boards.periods_of(boards.utc_date(result.finished_at)).values():
        if result.xp:
            yield f"{boards.XP}/{period}", result.xp
        if result.won_in:
            yield f"{boards.WINS}/{period}", 1


def _result(game: GameFinished, result: PlayerResult) -> Result:
    mode = result.WhichOneof("outcome")
    if mode is None:
        raise ValueError(f"{game.game} has a result of an unknown mode")
    board, score = _own_board(result)
    return Result(
        player=result.player_id,
        game=game.game,
        finished_at=int(game.finished_at_ms),
        seconds=max(0, int(game.finished_at_ms - game.started_at_ms) // SECOND),
        mode=mode,
        ranked=game.ranked and not is_load_player(result.player_id),
        xp=result.classic.xp,
        won_in=result.classic.attempts if result.classic.result == "won" else 0,
        daily_date=result.classic.daily_date or result.grid.daily_date,
        board=board,
        score=score,
        outcome=msgspec.json.encode(MessageToDict(getattr(result, mode)), order="sorted").decode(),
    )


def _own_board(result: PlayerResult) -> tuple[str, int]:
    battle, classic, grid = result.battle, result.classic, result.grid
    if battle.score:
        return f"{boards.BATTLE}/{battle.duration_seconds}", battle.score
    if classic.daily_date and classic.result == "won":
        score = boards.daily_word_score(classic.attempts, classic.seconds)
        return f"{boards.DAILY_WORD}/{classic.daily_date}", score
    if grid.daily_date:
        return f"{boards.DAILY_GRID}/{grid.daily_date}", grid.score
    return "", 0
