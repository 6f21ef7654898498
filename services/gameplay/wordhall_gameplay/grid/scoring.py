"""What words are worth once a round is over, and who wins what."""

from collections.abc import Iterator, Mapping

from wordhall_gameplay.grid.events import Award
from wordhall_gameplay.grid.state import Grid
from wordhall_gameplay.room_rules import rank_by


def settled_points(grid: Grid) -> dict[str, int]:
    """For each word of the latest round, shortest first, what each of its finders gets."""
    played = grid.round.without(grid.roster.removed)
    found = {word: points for words in played.found.values() for word, points in words.items()}
    alone, shared = (2, 1) if grid.setup.options.everyone_scores else (1, 0)
    return {
        word: found[word] * (alone if len(played.finders_of(word)) == 1 else shared)
        for word in sorted(sorted(found), key=len)
    }


def ranks(grid: Grid) -> dict[str, int]:
    return rank_by({player: -grid.score_of(player) for player in grid.contenders})


def awards(grid: Grid) -> Iterator[Award]:
    """A crossed-out word was still found, so it counts for the longest word and the most words."""
    for player, score in _leaders({player: grid.score_of(player) for player in grid.contenders}):
        yield Award("champion", player, score)
    longest = {player: grid.longest_word_of(player) for player in grid.contenders}
    for player, letters in _leaders({player: len(word) for player, word in longest.items()}):
        yield Award("longest_word", player, letters, longest[player])
    for player, words in _leaders(
        {player: len(grid.words_of(player)) for player in grid.contenders}
    ):
        yield Award("most_words", player, words)


def _leaders(amounts: Mapping[str, int]) -> list[tuple[str, int]]:
    most = max(amounts.values(), default=0)
    return [(player, amount) for player, amount in amounts.items() if amount == most > 0]
