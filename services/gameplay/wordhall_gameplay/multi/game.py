"""Multi, as the service, its replay and the event tools know it."""

from collections.abc import Iterator, Sequence

from wordhall.gameplay.v1.unfinished_pb2 import UnfinishedGame
from wordhall.replay.v1 import replay_pb2 as wire
from wordhall_chassis.events.kinds import Inspection, disagreement
from wordhall_gameplay.days.dates import ends_everywhere
from wordhall_gameplay.drawing import draw_row
from wordhall_gameplay.game import Game
from wordhall_gameplay.multi.capability import Multis
from wordhall_gameplay.multi.rules import BoardsMarked, Guess, Multi, MultiEvent, MultiStarted
from wordhall_gameplay.replays.replayer import History, Replayer, Spoiler, daily_spoiler
from wordhall_gameplay.replays.solo import SHORTEST_PAUSE, paced
from wordhall_words.lists import USUAL_LENGTH, WordList


class MultiReplayer(Replayer[Multi, MultiEvent]):
    def is_over(self, state: Multi) -> bool:
        return state.ending is not None

    def spoiler(self, stream: str, state: Multi, viewer: str, now: int) -> Spoiler | None:
        return daily_spoiler("multi", state.setup.daily_date, viewer, now, state.setup.language)

    def timeline(self, state: Multi, history: History[MultiEvent]) -> wire.Replay:
        """A word for each board, all played at once."""
        setup = state.setup
        times = [at for at, event in paced(history) if isinstance(event, BoardsMarked)]
        replay = wire.Replay(
            started_at_ms=setup.started_at,
            duration_ms=max(times, default=0) + SHORTEST_PAUSE,
            daily_date=setup.daily_date,
            columns=USUAL_LENGTH,
            rows=setup.attempts,
            measure="words",
            word_list=setup.word_list,
            language=setup.language,
        )
        player = replay.players.add(who=wire.Contestant(player_id=setup.player))
        for number, hidden in enumerate(setup.words):
            outcome = "solved" if hidden in state.guesses else "missed"
            word = player.words.add(word=hidden, outcome=outcome)
            for row, (at, each) in enumerate(zip(times, state.rows_of(number), strict=False)):
                word.moves.add(at_ms=at, row=row, word=each.word, marks=each.marks)
        solved_at = sorted(w.moves[-1].at_ms for w in player.words if w.outcome == "solved")
        for score, at in enumerate(solved_at, start=1):
            player.scores.add(at_ms=at, score=score)
        return replay


def unfinished(game: Multi, player: str) -> UnfinishedGame | None:
    setup = game.setup
    variant = ("daily" if setup.ranked else "archive") if setup.daily_date else ""
    listed = UnfinishedGame(
        language=setup.language, variant=variant, daily_date=setup.daily_date, moves=len(game.moves)
    )
    return None if game.ending else listed


def draw(game: Multi) -> Iterator[str]:
    daily = f", Daily of {game.setup.daily_date}" if game.setup.daily_date else ""
    yield f"Multi{daily}, played by {game.setup.player}"
    for number, word in enumerate(game.setup.words):
        yield f"  Hidden word {number + 1}: {word}"
        yield from map(draw_row, game.rows_of(number))
    if game.ending:
        yield f"Result: {game.ending.result} in {game.ending.seconds} s"


def audit(game: Multi, event: MultiEvent) -> Iterator[str]:
    if isinstance(event, BoardsMarked):
        yield from disagreement(f"marks of {event.word}", event.marks, game.marks_for(event.word))


def cause(game: Multi, events: Sequence[MultiEvent]) -> Guess | None:
    first = events[0]
    return play(game, game.setup.player, first.word) if isinstance(first, BoardsMarked) else None


def play(game: Multi, player: str, word: str) -> Guess:
    return Guess(player, word, WordList("list", frozenset({word}), ()))


def secret_until(event: MultiEvent) -> int:
    date = event.daily_date if isinstance(event, MultiStarted) else ""
    return ends_everywhere(date) if date else 0


INSPECTION = Inspection(
    draw,
    audit,
    impersonal=frozenset(
        {"word", "words", "marks", "word_list", "language", "result", "daily_date"}
    ),
    secret_until=secret_until,
    cause=cause,
    play=play,
)

GAME = Game(
    Multis,
    INSPECTION,
    lambda p: Multis(p.dictionary, p.days),
    replayer=MultiReplayer(),
    unfinished=unfinished,
)
