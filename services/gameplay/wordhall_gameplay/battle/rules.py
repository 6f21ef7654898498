"""The rules of Battle."""

from dataclasses import dataclass
from functools import reduce
from random import Random
from typing import get_args

from wordhall_chassis.clock import SECOND
from wordhall_chassis.decider import Context, Decider, Decision, Refusal, Wake
from wordhall_chassis.erasure import erasable
from wordhall_gameplay.battle.events import (
    BattleEnded,
    BattleEvent,
    BattleStarted,
    GuessMarked,
    PoolRefilled,
    RosterChanged,
    WordDealt,
    WordFinished,
)
from wordhall_gameplay.battle.scoring import points_for_solving_in, rank
from wordhall_gameplay.battle.state import Battle, evolve
from wordhall_gameplay.guesses import check_guess
from wordhall_gameplay.roster import Roster
from wordhall_words.lists import WordList
from wordhall_words.marks import mark

WORD_LENGTH = 5
ATTEMPTS = 6

NO_SUCH_GAME = Refusal("no_such_game", "There is no such game")
NOT_PLAYING = Refusal("not_playing", "You are not in this game")
GAME_OVER = Refusal("game_over", "Time is up")


@dataclass(frozen=True, slots=True)
class SeatPlayers:
    """Starts the Battle if it is new, and deals in whoever has no word yet."""

    roster: Roster
    duration_seconds: int
    same_words: bool
    words: WordList


@dataclass(frozen=True, slots=True)
class Guess:
    player: str
    word: str
    words: WordList


BattleCommand = SeatPlayers | Guess | Wake


def decide(
    battle: Battle | None, command: BattleCommand, context: Context
) -> Decision[BattleEvent]:
    if battle is None:
        return _start(command, context) if isinstance(command, SeatPlayers) else NO_SUCH_GAME
    if battle.over:
        return GAME_OVER
    # Whether or not the deadline's timer has fired.
    time_is_up = context.now >= battle.setup.ends_at
    match command:
        case Wake():
            return _end(battle) if time_is_up else []
        case _ if time_is_up:
            return GAME_OVER
        case Guess():
            return _guess(battle, command, context.chance)
        case SeatPlayers():
            return _seat(battle, command, context.chance)


def deadline(battle: Battle) -> int | None:
    return None if battle.over else battle.setup.ends_at


def _start(command: SeatPlayers, context: Context) -> list[BattleEvent]:
    started = BattleStarted(
        room=command.roster.room,
        word_list=command.words.id,
        ranked=not command.words.custom,
        same_words=command.same_words,
        started_at=context.now,
        ends_at=context.now + command.duration_seconds * SECOND,
    )
    return [started, *_seat(evolve(None, started), command, context.chance)]


def _seat(battle: Battle, command: SeatPlayers, chance: Random) -> list[BattleEvent]:
    if command.roster.revision <= battle.roster_revision:
        return []
    events: list[BattleEvent] = [RosterChanged(command.roster)]
    battle = evolve(battle, events[0])
    for seat in command.roster.seats:
        if not battle.fighters[seat.player].word:
            deal = _deal(battle, seat.player, command.words, chance)
            battle = reduce(evolve, deal, battle)
            events += deal
    return events


def _guess(battle: Battle, guess: Guess, chance: Random) -> Decision[BattleEvent]:
    fighter = battle.fighters.get(guess.player)
    if fighter is None or not fighter.seated:
        return NOT_PLAYING
    if refusal := check_guess(guess.word, WORD_LENGTH, guess.words):
        return refusal

    events: list[BattleEvent] = [
        GuessMarked(guess.player, guess.word, mark(guess.word, fighter.word))
    ]
    attempts, solved = len(fighter.rows) + 1, guess.word == fighter.word
    if solved or attempts == ATTEMPTS:
        points = points_for_solving_in(attempts) if solved else 0
        events.append(WordFinished(guess.player, fighter.word, solved, points))
        events += _deal(reduce(evolve, events, battle), guess.player, guess.words, chance)
    return events


def _deal(battle: Battle, player: str, words: WordList, chance: Random) -> list[BattleEvent]:
    if shared := battle.next_in_sequence(player):
        return [WordDealt(player, shared)]
    if len(battle.dealt) >= len(words.answers):
        return [PoolRefilled(), WordDealt(player, chance.choice(words.answers))]
    word = chance.choice(words.answers)
    if word in battle.dealt:  # Seldom, so the pool is not worked out for every deal.
        word = chance.choice([answer for answer in words.answers if answer not in battle.dealt])
    return [WordDealt(player, word)]


def _end(battle: Battle) -> list[BattleEvent]:
    return [BattleEnded(rank({player: each.tally for player, each in battle.fighters.items()}))]


BATTLE: Decider[Battle, BattleCommand, BattleEvent] = erasable(
    Decider("battle", get_args(BattleEvent), decide, evolve, deadline)
)
