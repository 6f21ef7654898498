"""What the solver's gRPC services share: a solver for each list and length, and threads."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

from wordhall_solver.hosting.lane import Lane, Result
from wordhall_solver.hosting.warming import warm_kernels
from wordhall_words.lists import ENGLISH, USUAL_LENGTH
from wordhall_words.remote import Dictionary
from wordhall_words.shared_work import SharedWork

if TYPE_CHECKING:
    from wordhall_solver.solver import Solver
    from wordhall_solver.threads import Stop

MOST_WORDS = 500_000
"""In all the solvers that are kept. The one used last stays, whatever its size."""
_MOST_SOLVERS = 64


class Engine:
    """Each lane has threads and a queue of its own, so slow work never holds up quick work."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.quick = Lane("quick", threads=2, most_waiting=256)
        """For work of milliseconds."""
        self.slow = Lane("slow", threads=2, most_waiting=16)
        """For work of up to a few seconds."""
        self.warm = asyncio.Event()
        """Set once the kernels are ready."""
        self.search = Lane("search", threads=1, most_waiting=16)
        """For exact searches, which may use all the time they are given."""
        self._solvers: OrderedDict[tuple[str, int], Solver] = OrderedDict()
        self._builds: SharedWork[tuple[str, int], Solver] = SharedWork()

    async def warm_up(self, cleanup: AsyncExitStack) -> None:
        try:
            await warm_kernels(cleanup)
        finally:
            self.warm.set()

    async def solver(self, reference: str, length: int) -> "Solver":
        """For a list's id or name, or English if it is empty. Waits until the kernels are ready.

        Raises UserError for an unknown list, or one with no answers of this length.
        """
        words = await self.dictionary.get(reference or ENGLISH, length or USUAL_LENGTH)
        key = (words.id, length or USUAL_LENGTH)
        if key not in self._solvers:
            return await asyncio.shield(self._builds.start(key, self._build))
        self._solvers.move_to_end(key)
        return self._solvers[key]

    async def stoppable(self, lane: Lane, work: Callable[["Stop"], Result]) -> Result:
        """Run work that watches a Stop, which is set if the caller gives up or the service ends."""
        from wordhall_solver.threads import Stop

        stop = Stop()
        try:
            return await lane.run(work, stop)
        finally:
            stop.set()

    def close(self) -> None:
        for lane in (self.quick, self.slow, self.search):
            lane.close()

    async def _build(self, key: tuple[str, int]) -> "Solver":
        words = await self.dictionary.get(*key)
        await self.warm.wait()
        from wordhall_solver.solver import Solver

        solver = self._solvers[key] = await self.slow.run(Solver.for_list, words, key[1])
        while len(self._solvers) > 1 and self._overfull():
            self._solvers.popitem(last=False)
        return solver

    def _overfull(self) -> bool:
        words = sum(len(solver.valid) for solver in self._solvers.values())
        return words > MOST_WORDS or len(self._solvers) > _MOST_SOLVERS
