"""Word lists small enough for brute force."""

import random

from hypothesis import strategies as st

ILLS = [f"{letter}ILL" for letter in "BDFGHKMP"]


def random_game(seed, length, letters, guesses, answers):
    """Words that differ in only three places, so that guesses tell little and trees are deep."""
    dice = random.Random(seed)
    stem = "".join(dice.choices(letters + "Z", k=max(0, length - 3)))
    drawn = (stem + "".join(dice.choices(letters, k=min(length, 3))) for _ in range(guesses))
    words = list(dict.fromkeys(drawn))
    return words, words[:answers]


games = st.builds(
    random_game,
    seed=st.integers(0, 10**6),
    length=st.sampled_from([1, 2, 3, 5, 6, 10]),
    letters=st.sampled_from(["ABC", "ABCDE", "ABCDEFGH", "ABCDEFGHIJKL"]),
    guesses=st.sampled_from([8, 16, 22]),
    answers=st.sampled_from([4, 9, 13]),
)
