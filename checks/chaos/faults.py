"""The faults. Each begins on entering its context, and is mended on leaving it."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from signal import SIGCONT, SIGKILL, SIGQUIT, SIGSTOP, SIGTERM, Signals

from checks.chaos.crowd import SHORT_GAMES_END_AFTER
from checks.chaos.deployment import Deployment
from checks.chaos.waiting import Stuck, until
from wordhall_chassis.tasks import Background
from wordhall_cli.hosting.child import Child

Strike = Callable[[Deployment, Random], AbstractAsyncContextManager[None]]
Victims = Callable[[Deployment, Random], list[Child]]


class Meanwhile(Enum):
    """What players can count on while a fault lasts."""

    NEW_GAMES_START = auto()
    """And running games go on."""
    GAMES_GO_ON = auto()
    MOVES_WAIT = auto()


@dataclass(frozen=True)
class Fault:
    name: str
    strike: Strike
    meanwhile: Meanwhile = Meanwhile.NEW_GAMES_START
    seconds: float = 5
    """It lasts at least this long, and until `meanwhile` has been seen."""


def _down(victims: Victims, number: Signals = SIGKILL) -> Strike:
    @asynccontextmanager
    async def strike(deployment: Deployment, chance: Random) -> AsyncIterator[None]:
        children = victims(deployment, chance)
        await deployment.end(number, *children)
        yield
        await deployment.start(*children)

    return strike


def _one(service: str) -> Victims:
    return lambda deployment, chance: [chance.choice(deployment.replicas(service))]


def _both(service: str) -> Victims:
    return lambda deployment, _: deployment.replicas(service)


def _nats_leader(deployment: Deployment, chance: Random) -> list[Child]:
    if leader := deployment.nats.leader():
        return [leader]
    raise Stuck("no NATS node leads the announcements")


@asynccontextmanager
async def _freeze(deployment: Deployment, chance: Random) -> AsyncIterator[None]:
    replica = chance.choice(deployment.replicas("gameplay"))
    deployment.send(SIGSTOP, replica)
    try:
        yield
    finally:
        deployment.send(SIGCONT, replica)


@asynccontextmanager
async def _wipe_nats(deployment: Deployment, chance: Random) -> AsyncIterator[None]:
    """The leaderboard is away first, so that there are results on the disks to lose."""
    leaderboards, nodes = deployment.replicas("leaderboard"), deployment.nats.nodes.values()
    await deployment.end(SIGKILL, *leaderboards)
    yield
    await until(deployment.nats.queued, "results to wait in NATS")
    await deployment.end(SIGKILL, *nodes)
    deployment.nats.wipe()
    deployment.advance(SHORT_GAMES_END_AFTER)  # Their rooms need the new queues to play again.
    await deployment.start(*leaderboards)
    await deployment.start(*nodes)


@asynccontextmanager
async def _rolling_restart(deployment: Deployment, chance: Random) -> AsyncIterator[None]:
    async def roll() -> None:
        for part in chance.sample(deployment.parts, len(deployment.parts)):
            await deployment.end(SIGTERM, part)
            await deployment.start(part)

    async with aclosing(Background()) as background:
        rolling = background.spawn(roll())
        yield
        await rolling


FAULTS = {
    fault.name: fault
    for fault in (
        Fault("kill-gateway", _down(lambda deployment, _: [deployment.busiest_gateway()])),
        Fault("kill-session", _down(_one("session"))),
        Fault("kill-gameplay", _down(_one("gameplay"))),
        Fault("kill-all-gameplay", _down(_both("gameplay")), Meanwhile.MOVES_WAIT),
        Fault("kill-dictionary", _down(_both("dictionary")), Meanwhile.GAMES_GO_ON),
        Fault("kill-solver", _down(_both("solver"))),
        Fault("kill-leaderboard", _down(_both("leaderboard"))),
        Fault("freeze-gameplay", _freeze, seconds=12),
        # SIGQUIT is Postgres's immediate shutdown: no checkpoint, and crash recovery afterwards.
        Fault(
            "stop-postgres",
            _down(lambda deployment, _: [deployment.postgres], SIGQUIT),
            Meanwhile.MOVES_WAIT,
            seconds=10,
        ),
        Fault(
            "stop-nats",
            _down(lambda deployment, _: list(deployment.nats.nodes.values())),
            Meanwhile.GAMES_GO_ON,
            seconds=180,
        ),
        Fault("wipe-nats", _wipe_nats),
        Fault("lose-nats-node", _down(_nats_leader)),
        Fault("rolling-restart", _rolling_restart),
    )
}
