"""Keeps `standings` and `score_counts` in step with `results`, inside an exclusive transaction."""

from collections import Counter
from collections.abc import Collection, Iterable

from wordhall_chassis.database import Insert, Queryable, Sql
from wordhall_leaderboard.boards import Standing, combine
from wordhall_leaderboard.results import SELECT_RESULTS, Result, Standings, standings_of

_SELECT = "SELECT player, board, score, reached_at FROM standings WHERE player = ANY($1)"


async def add_to_standings(transaction: Queryable, new: Iterable[Result]) -> None:
    gains = standings_of(new)
    if not gains:
        return
    players, boards = (list(set(column)) for column in zip(*gains, strict=True))
    rows = await transaction.query(f"{_SELECT} AND board = ANY($2)", players, boards)
    before = {(p, board): Standing(*rest) for p, board, *rest in rows if (p, board) in gains}
    combined = {key: combine(key[1], standing, gains[key]) for key, standing in before.items()}
    await _replace(transaction, before, gains | combined)


async def recount_standings(transaction: Queryable, players: Collection[str]) -> int:
    """Work them out again from all the players' results. Returns how many rows changed."""
    ids = list(players)
    results = await transaction.query(f"{SELECT_RESULTS} WHERE player = ANY($1)", ids)
    before = {(p, b): Standing(*rest) for p, b, *rest in await transaction.query(_SELECT, ids)}
    return await _replace(transaction, before, standings_of(map(Result._make, results)))


async def _replace(transaction: Queryable, before: Standings, after: Standings) -> int:
    changed = sorted(key for key in before | after if before.get(key) != after.get(key))
    moves: Counter[tuple[str, int]] = Counter()
    moves.update((key[1], after[key].score) for key in changed if key in after)
    moves.subtract((key[1], before[key].score) for key in changed if key in before)
    vacated = [place for place, change in moves.items() if change < 0]
    await transaction.apply(
        *(
            Sql("DELETE FROM standings WHERE player = $1 AND board = $2", key)
            for key in changed
            if key not in after
        ),
        Insert(
            "standings",
            [{"player": k[0], "board": k[1], **after[k]._asdict()} for k in changed if k in after],
            "(player, board) DO UPDATE"
            " SET score = excluded.score, reached_at = excluded.reached_at",
        ),
        Insert(
            "score_counts",
            [{"board": b, "score": s, "players": n} for (b, s), n in moves.items() if n],
            "(board, score) DO UPDATE SET players = score_counts.players + excluded.players",
        ),
    )
    if vacated:
        await transaction.query(
            "DELETE FROM score_counts WHERE board = ANY($1) AND score = ANY($2) AND players = 0",
            *(list(set(column)) for column in zip(*vacated, strict=True)),
        )
    return len(changed)
