"""A game of Grid drawn as text, and its recorded words and scores held to the rules."""

from collections.abc import Iterator, Sequence

from wordhall_chassis.events.kinds import Inspection, disagreement
from wordhall_gameplay.days.dates import ends_everywhere
from wordhall_gameplay.grid import scoring
from wordhall_gameplay.grid.commands import Submit
from wordhall_gameplay.grid.events import (
    GridEnded,
    GridEvent,
    GridStarted,
    RoundSettled,
    WordFound,
    WordRefused,
)
from wordhall_gameplay.grid.state import Grid, Round
from wordhall_words.grid.board import points_for, trace
from wordhall_words.lists import WordList


def draw(grid: Grid) -> Iterator[str]:
    yield f"Grid, {grid.setup.variant}, {'over' if grid.ending else 'running'}"
    for player, seat in grid.seats.items():
        place = grid.place_of(player)
        yield f"  {seat.name or 'Player'} ({player}): score {grid.score_of(player)}{place}"
    for played in grid.rounds:
        yield ""
        yield from _draw_round(grid, played)


def _draw_round(grid: Grid, played: Round) -> Iterator[str]:
    options, board = grid.setup.options, played.deal.board
    yield f"Round {played.number} of {options.rounds}{', settled' if played.settlement else ''}"
    for start in range(0, len(board), options.size):
        row = board[start : start + options.size]
        yield "  " + "".join("Qu " if tile == "Q" else f"{tile}  " for tile in row)
    for player, words in played.found.items():
        points = played.settlement.points if played.settlement else words
        found = ", ".join(f"{word} {points[word]}" for word in words)
        yield f"  {grid.seats[player].name or 'Player'} ({player}): {found}"
    if played.solution and played.solution.missed:
        yield f"  Missed: {', '.join(played.solution.missed)}"


def audit(grid: Grid, event: GridEvent) -> Iterator[str]:
    match event:
        case WordFound(player, word, points):
            options = grid.setup.options
            if trace(grid.round.deal.board, word) is None:
                yield f"{word} counted, but it is not on the board"
            if len(word) < options.min_length:
                yield f"{word} counted, but it is too short"
            if word in grid.round.words_of(player):
                yield f"{word} counted twice"
            yield from disagreement(f"points for {word}", points, points_for(word, options.size))
        case RoundSettled(recorded):
            right = scoring.settled_points(grid)
            for word in {**recorded, **right}:
                yield from disagreement(
                    f"settled points for {word}", recorded.get(word), right.get(word)
                )
        case GridEnded(ranks, awards):
            yield from disagreement("ranks", ranks, scoring.ranks(grid))
            yield from disagreement("awards", awards, tuple(scoring.awards(grid)))


def cause(grid: Grid, events: Sequence[GridEvent]) -> Submit | None:
    match events[0]:
        case WordFound(player):
            sent = [each.word for each in events if isinstance(each, WordFound | WordRefused)]
            valid = frozenset(each.word for each in events if isinstance(each, WordFound))
            return Submit(player, grid.round.number, sent, WordList("list", valid, ()))
    return None


def play(grid: Grid, player: str, word: str) -> Submit:
    return Submit(player, grid.round.number, [word], WordList("list", frozenset({word}), ()))


def secret_until(event: GridEvent) -> int:
    date = event.daily_date if isinstance(event, GridStarted) else ""
    return ends_everywhere(date) if date else 0


INSPECTION = Inspection(
    draw,
    audit,
    impersonal=frozenset(
        {
            "word",
            "board",
            "word_list",
            "language",
            "variant",
            "daily_date",
            "code",
            "reason",
            "title",
        }
    ),
    secret_until=secret_until,
    cause=cause,
    play=play,
)
