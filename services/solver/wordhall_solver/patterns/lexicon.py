"""The words of one length, as the arrays that kernels read."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from wordhall_solver.kernels.compiled import Kernel
from wordhall_solver.kernels.layout import SHORT, SHORT_CODES, Array, Clues
from wordhall_solver.patterns.memory import zeros
from wordhall_words.marks import ABSENT, CORRECT, PRESENT, Marks

_mark_short = Kernel("marking", "mark_short")
_mark_long = Kernel("marking", "mark_long")
_short_table = Kernel("marking", "short_table")
_long_table = Kernel("marking", "long_table")

_STRIP = 384
_DIRECT = 8
"""Up to this length, a code is small enough to be its own label."""
_DIGITS = {CORRECT: 0, PRESENT: 1, ABSENT: 2}


class Lexicon:
    """Words in alphabetical order. A set of them is an array of their indices."""

    def __init__(self, words: Iterable[str]) -> None:
        self.identity = object()
        """Names this lexicon in a cache without keeping it alive."""
        self.words = sorted(words)
        self.index = {word: index for index, word in enumerate(self.words)}
        self.length = len(self.words[0])
        self.everything = np.arange(len(self.words))
        self.alphabet = np.array(sorted(map(ord, set("".join(self.words)))), np.uint32)
        self.short = self.length <= SHORT and len(self.alphabet) < 256
        """Whether letters and marks fit in bytes, for the fast kernels."""
        self.letters = self.encode(self.words)

    def encode(self, words: Sequence[str]) -> Array:
        """[place, word]. Letters count from 1; 0 is padding, or a letter that no word here has."""
        points = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        points = points.reshape(len(words), self.length).T
        found = np.searchsorted(self.alphabet, points).clip(max=len(self.alphabet) - 1)
        kind = np.uint8 if len(self.alphabet) < 256 else np.uint32
        letters = np.zeros((SHORT if self.short else self.length, len(words)), kind)
        letters[: self.length] = np.where(self.alphabet[found] == points, found + 1, 0)
        return letters

    def letters_of(self, words: Array) -> Array:
        return self.letters.take(words, axis=1)

    def indices(self, words: Iterable[str]) -> Array:
        return np.array([self.index[word] for word in words], np.int64)

    def spell(self, words: Array) -> list[str]:
        return [self.words[word] for word in words.tolist()]

    def codes(self, guess: str, answers: Array) -> Array:
        """The marks of `guess` against each answer, as `code_of` numbers them."""
        known = self.index.get(guess)
        guesses, column = (self.encode([guess]), 0) if known is None else (self.letters, known)
        codes = np.empty(len(answers), np.uint8 if self.short else np.int64)
        if self.short:
            _mark_short(guesses, column, self.letters_of(answers), codes)
        else:
            spare = np.empty(len(answers), np.int8)
            _mark_long(guesses, column, self.letters_of(answers), codes, spare)
        return codes

    def split(self, guess: str, answers: Array) -> list[Array]:
        """The answers grouped by the marks they give, largest group first."""
        codes = self.codes(guess, answers)
        order = codes.argsort(kind="stable")
        codes, answers = codes[order], answers[order]
        edges = [0, *((codes[1:] != codes[:-1]).nonzero()[0] + 1).tolist(), len(codes)]
        groups = [answers[start:end] for start, end in pairwise(edges) if start < end]
        return sorted(groups, key=len, reverse=True)

    def table(self, answers: Array, guesses: Array | None = None) -> Array:
        """[answer, guess]: labels that, down a column, are equal where the marks are equal."""
        played = self.letters if guesses is None else self.letters_of(guesses)
        table = zeros((len(answers), played.shape[1]), np.uint8 if self.short else np.uint16)
        if self.short:
            _short_table(played, self.letters_of(answers), table)
        else:
            codes, spare = np.empty((len(answers), _STRIP), np.int64), np.empty(_STRIP, np.int8)
            slots = self.label_slots(len(answers))
            _long_table(played, self.letters_of(answers), table, codes, spare, slots)
        return table

    def labels(self, answers: int) -> int:
        """How many labels the marks of so many answers can have."""
        if self.short:
            return SHORT_CODES
        return int(3**self.length) if self.length <= _DIRECT else answers

    def label_slots(self, answers: int) -> Array:
        """A hash table that gives labels to one guess's codes, at most a quarter full."""
        slots = 0 if self.length <= _DIRECT else 4 << answers.bit_length()
        return np.full((slots, 3), -1, np.int64)

    def keeping(self, guess: str, marks: Marks) -> Array:
        """For each word, whether strict play allows it after this row."""
        played = self.encode([guess])[: self.length, 0].tolist()
        letters = self.letters[: self.length]
        coloured = [letter for letter, mark in zip(played, marks, strict=True) if mark != ABSENT]
        allowed = np.ones(len(self.words), np.bool_)
        for place, mark in enumerate(marks):
            if mark == CORRECT:
                allowed &= letters[place] == played[place]
        for letter in set(coloured):
            allowed &= (letters == letter).sum(axis=0, dtype=np.uint8) >= coloured.count(letter)
        return allowed

    def clue_bytes(self) -> int:
        return 2 * self.length * (len(self.alphabet) + 1) * len(self.words) // 8

    @cached_property
    def clues(self) -> Clues:
        letters = self.letters[: self.length]
        shape = (self.length, len(self.alphabet) + 1, -(-len(self.words) // 64))
        placed, held = np.zeros(shape, np.int64), np.zeros(shape, np.int64)
        copies = np.arange(1, self.length + 1, dtype=np.uint8)[:, None]
        for letter in range(1, shape[1]):
            here = letters == letter
            placed[:, letter] = bit_set(here)
            held[:, letter] = bit_set(here.sum(axis=0, dtype=np.uint8) >= copies)
        return Clues(letters.astype(np.uint32), placed, held)


def code_of(marks: Marks) -> int:
    return sum(_DIGITS[mark] * int(3**place) for place, mark in enumerate(marks))


def bit_set(flags: Array) -> Array:
    """The last axis packed into 64-bit words."""
    packed = np.packbits(flags, axis=-1, bitorder="little")
    padded = np.zeros((*flags.shape[:-1], -(-flags.shape[-1] // 64) * 8), np.uint8)
    padded[..., : packed.shape[-1]] = packed
    return padded.view(np.int64)
