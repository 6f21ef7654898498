"""Wires up the solver service. Nothing imported here may import NumPy, so that it starts fast."""

from wordhall.solver.v1.guesser_pb2_grpc import add_GuesserServiceServicer_to_server
from wordhall_chassis.service import Runtime, Service
from wordhall_chassis.tasks import when_available
from wordhall_solver.guesser.servicer import GuesserServicer
from wordhall_solver.hosting.engine import USUAL_LENGTH, Engine
from wordhall_words.lists import ENGLISH
from wordhall_words.remote import Dictionary


async def _wire(runtime: Runtime) -> None:
    engine = Engine(Dictionary(runtime.channel("dictionary")))
    runtime.cleanup.callback(engine.close)
    runtime.server.add(add_GuesserServiceServicer_to_server, GuesserServicer(engine))
    runtime.background.spawn(engine.warm_up(runtime.cleanup))
    runtime.background.spawn(when_available(lambda: engine.solver(ENGLISH, USUAL_LENGTH)))


SERVICE = Service("solver", migrations=(), wire=_wire)
