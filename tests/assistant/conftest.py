from contextlib import aclosing

import pytest

from wordhall_chassis.bus.local import LocalBus
from wordhall_chassis.rpc.server import RpcServer
from wordhall_chassis.settings import Settings
from wordhall_dictionary.service import SERVICE as DICTIONARY
from wordhall_solver.service import SERVICE as SOLVER
from wordhall_solver.solver import warm_up


@pytest.fixture
async def running_solver(tmp_path):
    """The address of the solver service, which has a dictionary service behind it."""
    warm_up()  # Or a cold cache could outlast a call's deadline.
    dictionary, solver = RpcServer("127.0.0.1:0"), RpcServer("127.0.0.1:0")
    settings = Settings(
        database_url=f"sqlite://{tmp_path}",
        dictionary_address=dictionary.address,
        solver_address=solver.address,
        gameplay_address=solver.address,  # Never called: these tests have no bots.
    )
    async with (
        aclosing(LocalBus()) as bus,
        DICTIONARY.running(settings, bus, dictionary),
        SOLVER.running(settings, bus, solver),
    ):
        yield solver.address
