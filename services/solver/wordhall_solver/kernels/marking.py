"""Marks as base-3 codes: 0 is correct, 1 present and 2 absent, first letter lowest.

Words are stored a place to a row (`letters[place, word]`), so that each loop over words reads
straight through memory, has no branch, and vectorises.
"""

from typing import Any

import numpy as np

from wordhall_solver.kernels.jit import fill, inlined, kernel
from wordhall_solver.kernels.layout import SHORT, Array

Letters = tuple[Any, Any, Any, Any, Any]


@inlined
def short_word(letters: Array, word: int) -> Letters:
    return letters[0, word], letters[1, word], letters[2, word], letters[3, word], letters[4, word]


@inlined
def short_mark(guess: Letters, answer: Letters, place: int) -> Any:
    letter = guess[place]
    spare = np.int8(0)
    for other in range(SHORT):
        missed = guess[other] != answer[other]
        spare = np.int8(spare + (missed & (answer[other] == letter)))
        spare = np.int8(spare - (missed & (guess[other] == letter) & (other < place)))
    return np.uint8(0 if letter == answer[place] else 1 if spare > 0 else 2)


@inlined
def short_code(guess: Letters, answer: Letters) -> Any:
    return np.uint8(
        short_mark(guess, answer, 0)
        + 3 * short_mark(guess, answer, 1)
        + 9 * short_mark(guess, answer, 2)
        + 27 * short_mark(guess, answer, 3)
        + 81 * short_mark(guess, answer, 4)
    )


@kernel
def mark_short(guesses: Array, guess: int, answers: Array, codes: Array) -> None:
    """The code of one guess against each answer."""
    played = short_word(guesses, guess)
    for answer in range(answers.shape[1]):
        codes[answer] = short_code(played, short_word(answers, answer))


@kernel
def mark_long(guesses: Array, guess: int, answers: Array, codes: Array, spare: Array) -> None:
    """The same for any length. `spare` counts each answer's copies left for a yellow."""
    length, count = answers.shape
    fill(codes, 0)
    power = 1
    for place in range(length):
        letter = guesses[place, guess]
        fill(spare, 0)
        for other in range(length):
            if guesses[other, guess] != letter:
                for answer in range(count):
                    spare[answer] += answers[other, answer] == letter
            elif other < place:
                for answer in range(count):
                    spare[answer] -= answers[other, answer] != letter
        for answer in range(count):
            missed = power if spare[answer] > 0 else 2 * power
            codes[answer] += 0 if answers[place, answer] == letter else missed
        power *= 3


@kernel
def mark_long_row(guesses: Array, first: int, answer: Array, codes: Array, spare: Array) -> None:
    """The other way round: a strip of guesses, from `first` on, against one answer's letters."""
    fill(codes, 0)
    power = 1
    for place in range(len(answer)):
        letters = guesses[place][first:]
        fill(spare, 0)
        for other in range(len(answer)):
            others, hidden = guesses[other][first:], answer[other]
            for guess in range(len(codes)):
                missed = others[guess] != hidden
                copy = missed & (hidden == letters[guess])
                claim = missed & (others[guess] == letters[guess]) & (other < place)
                spare[guess] += np.int8(copy) - np.int8(claim)
        hidden = answer[place]
        for guess in range(len(codes)):
            wrong = power if spare[guess] > 0 else 2 * power
            codes[guess] += 0 if letters[guess] == hidden else wrong
        power *= 3


@inlined
def label_codes(codes: Array, labels: Array, slots: Array, guess: int) -> None:
    """Number one guess's distinct codes from 0, through a hash table of (guess, code, label)."""
    mask, used = len(slots) - 1, 0
    for answer in range(len(codes)):
        code = codes[answer]
        slot = (code * 0x2545F4914F6CDD1D >> 32) & mask
        while (slots[slot, 0] == guess) & (slots[slot, 1] != code):
            slot = (slot + 1) & mask
        known = slots[slot, 0] == guess
        label = slots[slot, 2] if known else used
        slots[slot, 0], slots[slot, 1], slots[slot, 2] = guess, code, label
        labels[answer] = label
        used += not known


@kernel
def short_table(guesses: Array, answers: Array, table: Array) -> None:
    for answer in range(answers.shape[1]):
        hidden, row = short_word(answers, answer), table[answer]
        for guess in range(guesses.shape[1]):
            row[guess] = short_code(short_word(guesses, guess), hidden)


@kernel
def long_table(
    guesses: Array, answers: Array, table: Array, codes: Array, spare: Array, slots: Array
) -> None:
    """`codes` is room for a strip of the table. With no `slots`, codes are their own labels."""
    for first in range(0, guesses.shape[1], len(spare)):
        count = min(len(spare), guesses.shape[1] - first)
        for answer in range(answers.shape[1]):
            mark_long_row(guesses, first, answers[:, answer], codes[answer][:count], spare)
        if len(slots):
            for guess in range(count):
                label_codes(codes[:, guess], table[:, first + guess], slots, first + guess)
        else:
            for answer in range(answers.shape[1]):
                row, strip = table[answer][first:], codes[answer]
                for guess in range(count):
                    row[guess] = strip[guess]
