"""The entropy of each guess. Its row of the table is built, counted and dropped while in cache."""

import math

from wordhall_solver.kernels.jit import inlined, kernel
from wordhall_solver.kernels.layout import LOG_SCALE, Array
from wordhall_solver.kernels.marking import label_codes, mark_long, mark_short


@inlined
def surprise(weight: int, whole: int) -> int:
    share = weight / whole
    return int(-share * math.log2(share) * LOG_SCALE)


@kernel
def entropy_of(labels: Array, weights: Array, whole: int, tally: Array, known: Array) -> int:
    """`known` holds the surprise of each small weight. `tally` is all zero before and after."""
    for answer in range(len(weights)):
        tally[labels[answer]] += weights[answer]
    entropy = 0
    few = len(weights) < len(tally)
    for index in range(len(weights) if few else len(tally)):
        label = labels[index] if few else index
        weight = tally[label]
        entropy += known[weight] if weight < len(known) else surprise(weight, whole)
        tally[label] = 0
    return entropy


@kernel
def short_entropies(
    guesses: Array,
    answers: Array,
    weights: Array,
    whole: int,
    tally: Array,
    known: Array,
    entropies: Array,
    codes: Array,
) -> None:
    for guess in range(guesses.shape[1]):
        mark_short(guesses, guess, answers, codes)
        entropies[guess] = entropy_of(codes, weights, whole, tally, known)


@kernel
def long_entropies(
    guesses: Array,
    answers: Array,
    weights: Array,
    whole: int,
    tally: Array,
    known: Array,
    entropies: Array,
    codes: Array,
    spare: Array,
    slots: Array,
) -> None:
    for guess in range(guesses.shape[1]):
        mark_long(guesses, guess, answers, codes, spare)
        if len(slots):
            label_codes(codes, codes, slots, guess)
        entropies[guess] = entropy_of(codes, weights, whole, tally, known)
