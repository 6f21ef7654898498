"""The gRPC face of the Guesser. NumPy is imported on first use, so that the service starts fast."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from wordhall.gameplay.v1.guesser_pb2 import GuesserGuess
from wordhall.solver.v1.guesser_pb2 import NextGuessRequest, NextGuessResponse
from wordhall_chassis.rpc.server import RpcContext
from wordhall_solver.assistant.rows import Row, check_rows
from wordhall_solver.hosting.engine import Engine
from wordhall_words.marks import marks

if TYPE_CHECKING:
    from wordhall_solver.solver import Solver


class GuesserServicer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # The opener is the dearest guess, and the same in every game on a list.
        self._openers: WeakKeyDictionary[Solver, NextGuessResponse] = WeakKeyDictionary()

    async def NextGuess(self, request: NextGuessRequest, context: RpcContext) -> NextGuessResponse:
        solver = await self._engine.solver(request.word_list, request.length)
        rows = [Row(row.word, marks(row.marks)) for row in request.rows]
        for row in rows:  # One at a time, because a game has no limit on its rows.
            check_rows([row], solver.length, solver.valid)
        if rows:
            return await self._choose(solver, rows, hard=request.hard)
        if solver not in self._openers:
            self._openers[solver] = await self._choose(solver, rows, hard=False)
        return self._openers[solver]

    async def _choose(self, solver: "Solver", rows: list[Row], *, hard: bool) -> NextGuessResponse:
        from wordhall_solver.guesser.choice import choose

        lane = self._engine.quick if solver.lexicon.short else self._engine.slow
        choice = await lane.run(choose, solver, rows, hard=hard)
        return NextGuessResponse(guess=GuesserGuess(**choice._asdict()) if choice else None)
