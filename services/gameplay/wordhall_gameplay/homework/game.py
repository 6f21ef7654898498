"""Homework, as the service and the event tools know it."""

from collections.abc import Iterator
from typing import Any

from wordhall_chassis.events.kinds import Inspection
from wordhall_gameplay.game import Game
from wordhall_gameplay.homework.assignment.capability import IMPERSONAL, secret_until
from wordhall_gameplay.homework.capability import Homeworks
from wordhall_gameplay.homework.events import HomeworkEvent
from wordhall_gameplay.homework.rules import points
from wordhall_gameplay.homework.state import Homework
from wordhall_gameplay.homework.views import unfinished
from wordhall_gameplay.word_runs.events import WordDealt
from wordhall_gameplay.word_runs.inspection import audit_runs, draw_run


def draw(game: Homework) -> Iterator[str]:
    yield f"Homework of {game.player} for {game.assignment}, until {game.terms.last_date}"
    yield from draw_run(game.run)


def audit(game: Homework, event: HomeworkEvent) -> Iterator[str]:
    yield from audit_runs(game, event, points)
    if isinstance(event, WordDealt) and event.word not in set(game.terms.words) - game.dealt:
        yield f"{event.word} was dealt, but it is not one of the words that were left"


INSPECTION: Inspection[Homework, Any] = Inspection(
    draw, audit, IMPERSONAL, secret_until=secret_until
)

GAME = Game(
    Homeworks,
    INSPECTION,
    lambda p: Homeworks(p.dictionary),
    unfinished=unfinished,
)
