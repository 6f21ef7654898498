"""The solver's rules in the plainest Python, to hold the kernels to."""

import math
from collections import Counter, defaultdict
from functools import cache, lru_cache

from hypothesis import settings
from hypothesis import strategies as st

from wordhall_words import marks as rules

mark = lru_cache(maxsize=4096)(rules.mark)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def words_of(length, letters, least=1, most=12):
    word = st.text(letters, min_size=length, max_size=length)
    return st.lists(word, min_size=least, max_size=most, unique=True)


def buckets(guess, answers):
    found = defaultdict(list)
    for answer in answers:
        found[mark(guess, answer)].append(answer)
    return dict(found)


def entropy(guess, answers, weights=None):
    shares = Counter()
    for answer, weight in zip(answers, weights or [1] * len(answers), strict=True):
        shares[mark(guess, answer)] += weight
    whole = shares.total()
    return sum(share / whole * math.log2(whole / share) for share in shares.values() if share)


@lru_cache(maxsize=4096)
def keeps_clues(word, guess, marks):
    tiles = list(zip(guess, marks, word, strict=True))
    coloured = Counter(letter for letter, colour, _ in tiles if colour != "-")
    greens_kept = all(letter == now for letter, colour, now in tiles if colour == "G")
    return greens_kept and coloured <= Counter(word)


def least_total(guesses, answers, left, strict=False, opener=None):
    """Every guess in every position, with no bounds. Infinite if `left` guesses can't do it."""

    @cache
    def best(allowed, answers, left):
        if left <= 0:
            return math.inf
        if len(answers) == 1:
            return 1
        useful = (guess for guess in allowed if len(buckets(guess, answers)) > 1)
        return min(total(guess, allowed, answers, left) for guess in useful)

    def total(guess, allowed, answers, left):
        found = len(answers)
        for marks, bucket in buckets(guess, answers).items():
            if bucket != [guess]:
                kept = (word for word in allowed if not strict or keeps_clues(word, guess, marks))
                found += best(tuple(kept), tuple(bucket), left - 1)
        return found

    position = (tuple(guesses), tuple(answers), left)
    return total(opener, *position) if opener else best(*position)
