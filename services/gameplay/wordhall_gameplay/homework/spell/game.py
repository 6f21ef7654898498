"""Spell, as the socket, the service and the event tools know it."""

from collections.abc import Iterable, Iterator
from typing import Any

from wordhall.gameplay.v1 import spell_pb2 as wire
from wordhall.gameplay.v1.unfinished_pb2 import UnfinishedGame
from wordhall_chassis.decider import Refusal
from wordhall_chassis.events.capability import UNKNOWN_ACTION, Caller, Capability
from wordhall_chassis.events.effects import Effect
from wordhall_chassis.events.kinds import Inspection
from wordhall_chassis.events.lookups import Lookup
from wordhall_gameplay.game import Game
from wordhall_gameplay.homework.assignment.capability import IMPERSONAL, secret_until
from wordhall_gameplay.homework.lookups import RunRow, TriedRow, rows_of
from wordhall_gameplay.homework.run_effects import announce
from wordhall_gameplay.homework.runs import is_open_to
from wordhall_gameplay.homework.spell.rules import (
    SPELL,
    Spell,
    SpellCommand,
    SpellEvent,
    SpellingBegun,
    Try,
    WordTried,
)


class Spells(Capability[Spell, SpellCommand, SpellEvent]):
    decider = SPELL
    lookups = (RunRow, TriedRow)

    async def interpret(
        self, state: Spell | None, caller: Caller, message: wire.SpellCommand
    ) -> SpellCommand | Refusal:
        if not message.HasField("guess"):
            return UNKNOWN_ACTION
        return Try(caller.player, message.guess, message.word_number)

    def snapshot(self, state: Spell, viewer: str) -> wire.SpellView:
        if not is_open_to(state, viewer):
            return wire.SpellView()
        terms, tried = state.terms, state.tries_by_word
        view = wire.SpellView(
            club=terms.club,
            language=terms.language,
            practice=state.practice,
            closed=state.closed,
            word_count=len(terms.entries),
            word_number=len(state.tries) + 1,
        )
        for word, tries in tried.items():
            view.words.add(word=terms.entry(word).written, right=tries[0].right)
        if not (state.finished or state.closed):
            entry, prompt = terms.entry(state.queue[0]), view.prompt
            prompt.word, prompt.sentence, prompt.clue = entry.written, entry.sentence, entry.meaning
            prompt.slip = state.tries[-1].typed if state.slips else ""
            prompt.again = len(tried.get(entry.word, ())) > state.slips
        return view

    def insiders(self, state: Spell) -> Iterable[str]:
        return (state.player,)

    @staticmethod
    def effects(stream: str, state: Spell, event: SpellEvent) -> Iterable[Effect]:
        return announce(state, begun=isinstance(event, SpellingBegun))

    @staticmethod
    def rows(stream: str, state: Spell) -> Iterable[Lookup]:
        tried = [
            (word, "solved" if first.right else "missed", [each.typed for each in tries], first.at)
            for word, tries in state.tries_by_word.items()
            for first in tries[:1]
        ]
        return rows_of(stream, state, tried, practice=state.practice)


def draw(game: Spell) -> Iterator[str]:
    kind = "Practice" if game.practice else "Spelling"
    yield f"{kind} of {game.player} for {game.assignment or 'their missed words'}"
    for word, tries in game.tries_by_word.items():
        yield f"  {word}: {', '.join(each.typed for each in tries)}"


def audit(game: Spell, event: SpellEvent) -> Iterator[str]:
    if isinstance(event, WordTried):
        if game.queue[:1] != (event.word,):
            yield f"{event.word} was tried, but it was not the word that was asked"
        if event.right != (game.terms.spelling.written(event.typed) == event.word):
            yield f"{event.typed} was judged wrongly against {event.word}"


def unfinished(game: Spell, player: str) -> UnfinishedGame | None:
    if game.finished or game.closed or game.practice or not is_open_to(game, player):
        return None
    return UnfinishedGame(language=game.terms.language, moves=len(game.tries_by_word))


INSPECTION: Inspection[Spell, Any] = Inspection(
    draw, audit, IMPERSONAL | {"order", "typed"}, secret_until=secret_until
)

GAME = Game(Spells, INSPECTION, lambda _: Spells(), unfinished=unfinished)
