"""A Battle on the wire. Until it is over, a player's words and marks go to that player alone."""

from collections.abc import Iterable, Mapping, Sequence

from wordhall.gameplay.v1 import announcements_pb2, row_pb2
from wordhall.gameplay.v1 import battle_pb2 as wire
from wordhall_chassis.clock import SECOND
from wordhall_chassis.events.capability import Views
from wordhall_gameplay.battle.events import BattleEvent, BattleStarted, WordFinished
from wordhall_gameplay.battle.state import Battle, Fighter, FinishedWord
from wordhall_gameplay.guesses import Row


def whole(battle: Battle, viewer: str) -> wire.BattleView:
    fighter = battle.fighters.get(viewer)
    return wire.BattleView(
        setup=_setup(battle.setup),
        standings=map(_standing, battle.fighters.values()),
        board=fighter and _board(fighter),
        feed=map(_feed_item, battle.feed),
        result=None if battle.ranks is None else _result(battle, battle.ranks),
    )


def after_guess(battle: Battle, player: str, events: Sequence[BattleEvent]) -> Views:
    """Its size does not depend on the number of players."""
    fighter = battle.fighters[player]
    standings = [_standing(fighter)]
    feed = [_feed_item(fighter.finished[-1]) for each in events if isinstance(each, WordFinished)]
    return Views(
        wire.BattleView(standings=standings, feed=feed),
        {player: wire.BattleView(standings=standings, feed=feed, board=_board(fighter))},
    )


def after_reseating(battle: Battle, newcomers: Iterable[str]) -> Views:
    standings = list(map(_standing, battle.fighters.values()))
    return Views(
        wire.BattleView(standings=standings),
        {
            player: wire.BattleView(standings=standings, board=_board(battle.fighters[player]))
            for player in newcomers
        },
    )


def after_ending(battle: Battle, ranks: Mapping[str, int]) -> Views:
    return Views(wire.BattleView(result=_result(battle, ranks)))


def results(game: str, battle: Battle, ranks: Mapping[str, int]) -> announcements_pb2.GameFinished:
    setup = battle.setup
    finished = announcements_pb2.GameFinished(
        game=game,
        started_at_ms=setup.started_at,
        finished_at_ms=setup.ends_at,
        word_list=setup.word_list,
        ranked=setup.ranked,
    )
    for player, rank in ranks.items():
        seat, tally = battle.fighters[player].seat, battle.fighters[player].tally
        outcome = announcements_pb2.BattleOutcome(
            duration_seconds=_duration_seconds(setup),
            rank=rank,
            score=tally.score,
            words_attempted=tally.attempted,
            words_solved=tally.solved,
            total_attempts=tally.total_attempts,
            average_attempts=tally.average_attempts,
        )
        finished.results.add(player_id=player, name=seat.name, bot=seat.bot, battle=outcome)
    return finished


def _duration_seconds(setup: BattleStarted) -> int:
    return (setup.ends_at - setup.started_at) // SECOND


def _setup(setup: BattleStarted) -> wire.BattleSetup:
    return wire.BattleSetup(
        settings=wire.BattleSettings(
            duration_seconds=_duration_seconds(setup),
            same_words=setup.same_words,
            word_list=setup.word_list,
        ),
        room=setup.room,
        started_at_ms=setup.started_at,
        ends_at_ms=setup.ends_at,
    )


def _standing(fighter: Fighter) -> wire.BattleStanding:
    return wire.BattleStanding(
        player_id=fighter.seat.player,
        name=fighter.seat.name,
        bot=fighter.seat.bot,
        score=fighter.tally.score,
        words_attempted=fighter.tally.attempted,
        words_solved=fighter.tally.solved,
        total_attempts=fighter.tally.total_attempts,
        average_attempts=fighter.tally.average_attempts,
        attempts_in_play=len(fighter.rows),
    )


def _board(fighter: Fighter) -> wire.BattleBoard:
    return wire.BattleBoard(
        word_number=len(fighter.finished) + 1,
        rows=_rows(fighter.rows),
        previous=_word(fighter.finished[-1]) if fighter.finished else None,
    )


def _rows(rows: Iterable[Row]) -> list[row_pb2.Row]:
    return [row_pb2.Row(word=row.word, marks=row.marks) for row in rows]


def _word(word: FinishedWord) -> wire.BattleWord:
    return wire.BattleWord(
        word=word.word, rows=_rows(word.rows), solved=word.solved, points=word.points
    )


def _feed_item(word: FinishedWord) -> wire.BattleFeedItem:
    return wire.BattleFeedItem(
        player_id=word.player, solved=word.solved, attempts=len(word.rows), points=word.points
    )


def _result(battle: Battle, ranks: Mapping[str, int]) -> wire.BattleResult:
    result = wire.BattleResult()
    for player, rank in ranks.items():
        fighter = battle.fighters[player]
        result.placings.add(
            rank=rank,
            standing=_standing(fighter),
            words=map(_word, fighter.finished),
            unfinished=wire.BattleWord(word=fighter.word, rows=_rows(fighter.rows)),
        )
    return result
