"""A game of Classic drawn as text, and its recorded marks and XP held to the rules."""

from collections.abc import Iterator, Sequence

from wordhall_chassis.events.kinds import Inspection, disagreement
from wordhall_gameplay.classic.commands import FlagRow, Guess, Move
from wordhall_gameplay.classic.events import (
    ClassicEnded,
    ClassicEvent,
    ClassicStarted,
    Difficulty,
    GuessMarked,
    Result,
    RowFlagged,
)
from wordhall_gameplay.classic.state import Classic
from wordhall_gameplay.classic.xp import xp_for
from wordhall_gameplay.days.dates import ends_everywhere
from wordhall_gameplay.drawing import draw_row
from wordhall_words.lists import WordList
from wordhall_words.marks import is_win, mark


def draw(game: Classic) -> Iterator[str]:
    setup = game.setup
    daily = f", Daily of {setup.daily_date}" if setup.daily_date else ""
    yield f"Classic, {setup.difficulty}{daily}, played by {setup.player}"
    yield f"  Hidden word: {setup.word}"
    for number, row in enumerate(game.rows):
        notes = ["flagged"] if number in game.suspects else []
        if game.lie and game.lie.row == number:
            notes.append(f"the lie: truly {game.lie.true_marks}")
        yield draw_row(row, ", ".join(notes))
    if game.ending:
        yield f"Result: {game.ending.result} in {game.ending.seconds} s, {game.ending.xp} XP"
    for answer in game.answers:
        yield f"Challenge taken up by {answer.player}: {answer.result} in {len(answer.rows)}"


def audit(game: Classic, event: ClassicEvent) -> Iterator[str]:
    match event:
        case GuessMarked(word, marks, _, true_marks):
            truth = mark(word, game.setup.word)
            yield from disagreement(f"marks of {word}", true_marks or marks, truth)
            if true_marks and not _may_lie(game, event, truth):
                yield f"marks of {word}: the rules allow no lie {marks} here"
        case ClassicEnded(result, seconds, xp, ended_at):
            length, taken = len(game.setup.word), max(0, ended_at - game.setup.started_at) // 1000
            earned = xp_for(result, seconds=seconds, attempts=len(game.rows), length=length)
            yield from disagreement("result", result, _result(game))
            yield from disagreement("seconds", seconds, taken)
            yield from disagreement("XP", xp, earned)


def _may_lie(game: Classic, lie: GuessMarked, truth: str) -> bool:
    played = {letter for row in game.rows for letter in row.word}
    tiles = zip(lie.word, lie.marks, truth, strict=True)
    falsified = {letter for letter, shown, true in tiles if shown != true}
    return (
        game.setup.difficulty == Difficulty.LIAR
        and game.lie is None
        and lie.word != game.setup.word
        and not is_win(lie.marks)
        and bool(falsified)
        and falsified.isdisjoint(played)
    )


def _result(game: Classic) -> Result:
    if game.rows and game.rows[-1].word == game.setup.word:
        return Result.WON
    return Result.LOST if len(game.rows) == game.setup.attempts else Result.GAVE_UP


def cause(game: Classic, events: Sequence[ClassicEvent]) -> Move | None:
    match events[0]:
        case GuessMarked(word):
            return play(game, game.setup.player, word)
        case RowFlagged(row, suspect):
            return FlagRow(game.setup.player, row, suspect)
    return None


def play(game: Classic, player: str, word: str) -> Guess:
    return Guess(player, word, WordList("list", frozenset({word}), ()))


def secret_until(event: ClassicEvent) -> int:
    date = event.daily_date if isinstance(event, ClassicStarted) else ""
    return ends_everywhere(date) if date else 0


INSPECTION = Inspection(
    draw,
    audit,
    impersonal=frozenset(
        {
            "word",
            "marks",
            "true_marks",
            "word_list",
            "language",
            "difficulty",
            "result",
            "daily_date",
        }
    ),
    secret_until=secret_until,
    cause=cause,
    play=play,
)
