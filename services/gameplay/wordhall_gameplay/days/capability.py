"""Hands each date's secrets to the games that need them. No socket reaches these streams."""

import asyncio
from collections.abc import Callable

from wordhall_chassis.clock import Clock
from wordhall_chassis.decider import Refusal
from wordhall_chassis.events.capability import InnerCapability
from wordhall_chassis.events.draft import Request
from wordhall_chassis.events.runner import Runner
from wordhall_gameplay.days.dates import check_date, days_after
from wordhall_gameplay.days.rules import DAY_RULES, Day, DayCommand, DayEvent, DrawSeed, DrawWord

NO_REPEAT_DAYS = 365
_MOST_DAYS_AHEAD = 2
"""Three dates can be open at once, and be first played in any order."""


class Days(InnerCapability[Day, DayCommand, DayEvent]):
    decider = DAY_RULES

    def __init__(self, runner: Callable[[], Runner], clock: Clock) -> None:
        self._runner = runner
        self._clock = clock

    async def seed(self, date: str) -> int | Refusal:
        """The same for everyone, while the date is open. It says nothing of the date's word."""
        if refusal := check_date(date, self._clock()):
            return refusal
        seed = self._known(date).seed
        if seed is None:
            seed = (await self._draw(date, DrawSeed())).seed
        assert seed is not None
        return seed

    async def word(self, date: str, answers: tuple[str, ...]) -> str | Refusal:
        if refusal := check_date(date, self._clock()):
            return refusal
        if word := self._known(date).word:
            return word
        nearby = (days_after(date, days) for days in range(-NO_REPEAT_DAYS, _MOST_DAYS_AHEAD + 1))
        days = await asyncio.gather(*(self._runner().read(_stream(each)) for each in nearby))
        recent = frozenset(day.word for day in days if day)
        return (await self._draw(date, DrawWord(answers, recent))).word

    def _known(self, date: str) -> Day:
        return self._runner().cached_state(_stream(date)) or Day()

    async def _draw(self, date: str, command: DayCommand) -> Day:
        day: Day = (await self._runner().submit(Request(_stream(date), command))).state
        return day


def _stream(date: str) -> str:
    return f"day-{date}"
