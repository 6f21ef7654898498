"""Games of Classic on a small list, for the tests of its rules."""

import datetime
from dataclasses import replace

from tests.support.rules import Story
from wordhall_gameplay.classic.commands import Guess, Start
from wordhall_gameplay.classic.events import Difficulty
from wordhall_gameplay.classic.rules import CLASSIC
from wordhall_words.lists import WordList

ADA, BEN = "ada", "ben"
VALID = (
    *("CRANE", "CRATE", "TRACE", "REACT", "SLATE", "MOIST", "BRICK", "CYNIC", "CECUM", "CANDY"),
    *("COMIC", "FUNKY", "BLUFF", "WEDGE", "DODGE", "MAXIM", "MAMMA", "CAT", "COT", "ELEPHANT"),
)
WORDS = WordList("list", frozenset(VALID), ("CAT", "CRANE", "SLATE", "ELEPHANT"))


def at(instant):
    return round(datetime.datetime.fromisoformat(instant).timestamp() * 1000)


def started(answer="CRANE", difficulty="normal", seed=0):
    start = Start(ADA, len(answer), Difficulty(difficulty), replace(WORDS, answers=(answer,)))
    return Story(CLASSIC, seed=seed).then(start)


def guess(word, player=ADA):
    return Guess(player, word, WORDS)


def guesses(*words):
    return map(guess, words)
