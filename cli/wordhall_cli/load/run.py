"""One load run, from the first player to the comparison with the server's record."""

import asyncio
import contextlib
import time
import uuid
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from wordhall.socket.v1.socket_pb2 import Update
from wordhall_chassis.errors import UserError
from wordhall_chassis.tasks import Background
from wordhall_cli.load.api import Api, RequestFailed
from wordhall_cli.load.battle import BattlePlay
from wordhall_cli.load.bot import Bot, Shared, Table
from wordhall_cli.load.classic import ClassicPlay
from wordhall_cli.load.club_bots import ClubBot, HomeworkBot
from wordhall_cli.load.grid import GridPlay
from wordhall_cli.load.homework import HomeworkPlay
from wordhall_cli.load.limits import make_room_for
from wordhall_cli.load.meter import Meter
from wordhall_cli.load.plan import Plan
from wordhall_cli.load.play import Play
from wordhall_cli.load.results.verdict import MAINTENANCE
from wordhall_cli.load.room_bot import RoomBot
from wordhall_cli.load.royale import RoyalePlay
from wordhall_cli.load.schedule import Slot, Span, comings_and_goings
from wordhall_cli.load.site_cpu import SiteCpu, Used
from wordhall_cli.load.solo_bot import SoloBot

_ACTIVITIES: dict[str, tuple[type[Bot], type[Play]]] = {
    "battle": (RoomBot, BattlePlay),
    "grid": (RoomBot, GridPlay),
    "royale": (RoomBot, RoyalePlay),
    "solo": (SoloBot, ClassicPlay),
    "club": (ClubBot, ClassicPlay),
    "homework": (HomeworkBot, HomeworkPlay),
}
_TABLES_READ_AT_ONCE = 50
_SECONDS_TO_GET_IN = 5


class Reading(NamedTuple):
    """Taken at the start, and at the end of each stage. Its counts are of the whole run so far."""

    at: float
    cpu_seconds: float
    errors: int
    turned_away: int
    left_out: int
    site: asyncio.Future[Used]


class LoadRun:
    """`await run.play()`, then read `bots`, `plays` and `meter`, or call `summary.summarise`."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.meter = Meter()
        self._changes = [*comings_and_goings(plan.spans, plan.slots)]
        self.tables = [
            Table(_ACTIVITIES[slot.activity][1], slot) for _, slot, comes in self._changes if comes
        ]
        self.stage = "waiting"
        """Then `ramping` or `playing`, `settling`, `checking` and `done`."""
        self.readings: list[Reading] = []
        self.stopped_because = ""
        self.id = uuid.uuid4().hex
        self.started_at = datetime.now(UTC)
        self.server_version = ""
        self._api = Api(plan.url, plan.key, plan.ca_file)
        self._site = SiteCpu()
        self._stopping = asyncio.Event()
        self._background = Background()
        self._present: dict[Slot, Table] = {}
        self._leaving: list[asyncio.Task[None]] = []

    @property
    def bots(self) -> list[Bot]:
        return [bot for table in self.tables for bot in table.bots.values()]

    @property
    def plays(self) -> Iterator[Play]:
        return (play for bot in self.bots for play in bot.plays.values())

    @property
    def played_seconds(self) -> float:
        return self.readings[-1].at

    def stop(self, because: str = "") -> None:
        """Ends the play early. The moves are still checked."""
        if self.stage in ("waiting", "ramping", "playing"):
            self.stopped_because = self.stopped_because or because
        self._stopping.set()

    async def play(self) -> None:
        with contextlib.closing(self._api):
            make_room_for(sum(slot.seats for slot in self.plan.slots))
            await self._check_server()
            await self._site.find(self.plan.metrics)
            for kind in {table.kind for table in self.tables}:
                kind.prepare()
            if self.plan.start_at:
                await self._wait(self.plan.start_at.timestamp() - time.time())
            async with contextlib.aclosing(self._background):
                await self._keep_playing()
                self.stage = "settling"
                await self._settle(self._present.values())
                self.stage = "checking"
                await self._read_records(self._present.values())
                await asyncio.gather(*self._leaving, *(each.site for each in self.readings))
        self.stage = "done"

    async def _check_server(self) -> None:
        try:
            if "token" not in await self._api.post("/api/players"):
                raise RequestFailed("invalid", "it is not a Wordhall server")
            self.server_version = (await self._api.get("/openapi.json"))["info"]["version"]
        except RequestFailed as error:
            raise UserError(f"can't play at {self.plan.url}: {str(error)[:200]!r}") from None

    async def _wait(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._stopping.wait()

    async def _keep_playing(self) -> None:
        self.started_at, self.meter.started = datetime.now(UTC), time.monotonic()
        self._background.spawn(self._watch())
        self._background.spawn(self._stop_at_maintenance())
        self._take_reading(self.plan.spans[0])
        turnover = self._background.spawn(self._come_and_go())
        for span in self.plan.spans:
            self.stage = "playing" if span.steady else "ramping"
            await self._wait(span.end - self.meter.now())
            self._take_reading(span)
            if self._stopping.is_set():
                break
        turnover.cancel()

    def _take_reading(self, span: Span) -> None:
        meter, now = self.meter, self.meter.now()
        due_by = now - self.plan.pace - _SECONDS_TO_GET_IN
        if span.steady and not self._stopping.is_set():
            due_by = max(due_by, span.start)
        due = (table for table in self._present.values() if table.arrived_at <= due_by)
        left_out = sum(table.slot.seats - table.members for table in due)
        site = self._background.spawn(self._site.read())
        counts = meter.errors.total(), meter.refusals["busy"], left_out
        self.readings.append(Reading(now, time.process_time(), *counts, site))

    async def _watch(self) -> None:
        while True:
            self.meter.connected_by_second[int(self.meter.now())] = self.meter.connected
            await asyncio.sleep(0.25)

    async def _stop_at_maintenance(self) -> None:
        """The bots would go idle, and an idle site passes every limit."""
        while True:
            with contextlib.suppress(RequestFailed):
                if (await self._api.get("/api/notice")).get("maintenance"):
                    self.stop(MAINTENANCE)
            await asyncio.sleep(2)

    async def _come_and_go(self) -> None:
        tables = iter(self.tables)
        for at, slot, comes in self._changes:
            await asyncio.sleep(at - self.meter.now())
            if comes:
                table = self._present[slot] = next(tables)
                table.arrived_at = at
                table.seating = self._background.spawn(self._seat(table))
            else:
                self._leaving.append(self._background.spawn(self._leave(self._present.pop(slot))))

    async def _seat(self, table: Table) -> None:
        """A room's players arrive together, as friends do."""
        shared, slot = Shared(self.plan, self._api, self.meter, self._background), table.slot
        identities = await asyncio.gather(*(shared.post("/api/players") for _ in range(slot.seats)))
        kind = _ACTIVITIES[slot.activity][0]
        await kind.gather(shared, table, [each["token"] for each in identities])
        for number, identity in enumerate(identities, slot.first):
            bot = kind(shared, table, identity, number)
            table.bots[bot.id] = bot
            table.links.append(self._background.spawn(bot.link.run()))
            bot.start()

    async def _leave(self, table: Table) -> None:
        await self._settle([table])
        await self._read_records([table])
        for link in table.links:
            link.cancel()

    async def _settle(self, tables: Collection[Table]) -> None:
        for table in tables:
            table.stop()
        links = [bot.link for table in tables for bot in table.bots.values()]
        give_up_at = self.meter.now() + self.plan.patience
        while self.meter.now() < give_up_at:
            await asyncio.sleep(0.1)  # The last moves' updates are on their way too.
            if not any(link.unanswered for link in links):
                break
        for link in links:
            link.give_up()

    async def _read_records(self, tables: Collection[Table]) -> None:
        """A reader whose server stays silent stops, so a dead server costs one wait in all."""
        unread = iter(tables)

        async def read_on() -> None:
            with contextlib.suppress(TimeoutError):
                for table in unread:
                    await self._read_table(table)

        await asyncio.gather(*(read_on() for _ in range(min(len(tables), _TABLES_READ_AT_ONCE))))

    async def _read_table(self, table: Table) -> None:
        """A finished game shows everyone's moves. A running one shows each player their own."""
        finished: dict[str, Update] = {}
        for bot in table.bots.values():
            for game, play in bot.plays.items():
                async with asyncio.timeout(self.plan.patience):
                    play.final = finished.get(game) or await bot.look(game)
                    if any(move.version > play.final.version for move in play.moves):
                        # That may have been a late live update, and not the answer.
                        play.final = await bot.look(game)
                if play.has_result(play.final):
                    finished[game] = play.final
        table.finished_games.update(finished)
