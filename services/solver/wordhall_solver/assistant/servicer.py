"""AssistantService."""

from wordhall.solver.v1.assistant_pb2 import AdviseRequest, AdviseResponse
from wordhall.solver.v1.assistant_pb2_grpc import AssistantServiceServicer
from wordhall_chassis.rpc.server import RpcContext
from wordhall_chassis.tasks import when_available
from wordhall_solver.hosting.engine import Engine
from wordhall_words.importing import MAX_LETTERS
from wordhall_words.lists import ENGLISH, USUAL_LENGTH
from wordhall_words.spelling import normalize


class AssistantServicer(AssistantServiceServicer):
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._started = False

    async def Advise(self, request: AdviseRequest, context: RpcContext) -> AdviseResponse:
        engine = self._engine
        if not self._started:  # The dictionary may still be starting too.
            await when_available(lambda: engine.solver(ENGLISH, USUAL_LENGTH))
            self._started = True
        length = request.length or await self._length_played(request)
        solver = await engine.solver(request.word_list, length)
        from wordhall_solver.assistant.consultation import Consultation

        consultation = await engine.quick.run(Consultation, solver, request)
        lane = engine.quick if consultation.is_quick else engine.slow
        advice = await lane.run(consultation.advice)
        searching = request.best_guess and not consultation.solved
        if searching and (best := await engine.stoppable(engine.search, consultation.best_guess)):
            advice.best_guess.CopyFrom(best)
        return advice

    async def _length_played(self, request: AdviseRequest) -> int:
        """That of the first row, unless it is more likely a slip: then the check will name it."""
        if request.rows:
            first = request.rows[0]
            length = len(normalize(first.word))
            if length == len(first.marks) and 0 < length <= MAX_LETTERS:
                words = await self._engine.dictionary.get(request.word_list or ENGLISH, length)
                if words.answers:
                    return length
        return USUAL_LENGTH
