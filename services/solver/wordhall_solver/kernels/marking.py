"""Marks as base-3 codes: 0 is correct, 1 present and 2 absent, first letter lowest.

Words are stored a place to a row (`letters[place, word]`), so that each loop over words reads
straight through memory, has no branch, and vectorises.
"""

from typing import Any

import numpy as np

from wordhall_solver.kernels.jit import fill, inlined, kernel
from wordhall_solver.kernels.layout import SHORT, Array, Labeller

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
def label_long(guesses: Array, guess: int, answers: Array, room: Labeller) -> None:
    """Number one guess's distinct codes from 0, into `room.labels`."""
    mark_long(guesses, guess, answers, room.codes, room.spare)
    slots, mask, used = room.slots, len(room.slots) - 1, 0
    for answer in range(len(room.codes)):
        code = room.codes[answer]
        slot = (code * 0x2545F4914F6CDD1D >> 32) & mask
        while slots[slot, 0] == guess and slots[slot, 1] != code:
            slot = (slot + 1) & mask
        if slots[slot, 0] != guess:
            slots[slot, 0], slots[slot, 1], slots[slot, 2] = guess, code, used
            used += 1
        room.labels[answer] = slots[slot, 2]


@kernel
def short_table(guesses: Array, answers: Array, table: Array) -> None:
    for answer in range(answers.shape[1]):
        hidden, row = short_word(answers, answer), table[answer]
        for guess in range(guesses.shape[1]):
            row[guess] = short_code(short_word(guesses, guess), hidden)


@kernel
def long_table(guesses: Array, answers: Array, table: Array, room: Labeller) -> None:
    for guess in range(guesses.shape[1]):
        label_long(guesses, guess, answers, room)
        for answer in range(answers.shape[1]):
            table[answer, guess] = room.labels[answer]
