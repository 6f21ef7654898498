"""A scenario as a file for `tests/`, in the given, when, then style of the rules' own tests."""

import re
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from wordhall_chassis.clock import wall_clock
from wordhall_chassis.errors import UserError
from wordhall_chassis.events.store import Record
from wordhall_cli.event_log.archive.anonymizing import NumberingAnonymizer
from wordhall_cli.event_log.states import changes, plain
from wordhall_cli.event_log.to_test.scenario import Scenario, as_recorded, word_played
from wordhall_cli.event_log.to_test.source import Group, Source, lines, prefixed
from wordhall_words.spelling import normalize


def write_test(
    records: Sequence[Record], at: int | None, word: str, player: str, now: int = 0
) -> str:
    stream, last = records[-1].stream, records[-1].version
    version = last if at is None else at
    if not 1 <= version <= last:
        raise UserError(f"{stream} has versions 1 to {last}, so there is no version {at}")
    anonymizer = NumberingAnonymizer(wall_clock())
    records = [line.record() for line in anonymizer.lines(records)]
    if not records:
        raise UserError(f"{stream} holds a secret, such as a Daily word, so it can't become a test")
    if not word:
        scenario = as_recorded(records, version)
        name = re.sub(r"(?<!^)(?=[A-Z])", "_", records[version - 1].type).lower()
        return _file(scenario, f"{name}_at_version_{version}")
    players = anonymizer.players
    if not (player in players or (not player and len(players) == 1)):
        raise UserError(f"name a player of {stream} with --player, to play the word")
    stand_in = f"player{players.get(player, 1)}"
    if played := word_played(records[:version], stand_in, normalize(word), now):
        return _file(played, f"the_word_counts_after_version_{version}")
    raise UserError(f"no words are played in {stream}, so --word has no use")


def _file(scenario: Scenario, name: str) -> str:
    source = Source()
    body = list(_body(scenario, source))
    return "\n".join([*source.imports(), "", "", f"def test_{name}():", *body, ""])


def _body(scenario: Scenario, source: Source) -> Iterator[str]:
    kind, story = scenario.decider.kind, source.name("tests.support.rules", "Story")
    decider = source.constant(scenario.decider, _modules_of_rules())
    seed = f", seed={scenario.seed}" if scenario.seed else ""
    start = f"{kind} = {story}({decider}, now={scenario.now}{seed})"
    given = list(map(source.of, scenario.given))
    yield from lines(Group(f"{start}.given(", given, ")") if given else start, 1)
    if scenario.command is None:
        yield from lines(prefixed("events = ", source.of(list(scenario.then))), 1)
        yield ""
        yield from lines(
            prefixed(f"assert {kind}.changes_by(*events) == ", source.of(_changes(scenario))), 1
        )
        return
    yield from lines(prefixed("command = ", source.of(scenario.command)), 1)
    yield ""
    if scenario.then:
        yield from lines(
            prefixed(f"assert {kind}.when(command) == ", source.of(list(scenario.then))), 1
        )
    else:
        refusal = source.name("wordhall_chassis.decider", "Refusal")
        yield f"    assert not isinstance({kind}.when(command), {refusal})"


def _changes(scenario: Scenario) -> list[tuple[str, Any]]:
    before = scenario.decider.replay(scenario.given)
    after = scenario.decider.replay(scenario.then, before)
    return [(each.path, each.after) for each in changes(plain(before) or {}, plain(after))]


def _modules_of_rules() -> list[str]:
    """A decider is defined in a `rules.py`, but any module that imports it would do."""
    ours = [name for name in sys.modules if name.startswith("wordhall_")]
    return sorted(ours, key=lambda name: (not name.endswith(".rules"), name))
