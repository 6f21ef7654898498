"""One game played in memory, by the rules that the server runs."""

from random import Random
from typing import Generic

from wordhall_chassis.decider import Command, Context, Decider, Event, Refusal, State
from wordhall_chassis.errors import UserError

PLAYER = "terminal"


class Table(Generic[State, Command, Event]):
    """Its clock stands still, so a game that is left open never expires."""

    def __init__(self, rules: Decider[State, Command, Event], start: Command) -> None:
        self._rules = rules
        self._context = Context(now=0, chance=Random())
        self.state = self._after(None, start)

    def play(self, command: Command) -> None:
        """A refusal is raised as a UserError, and changes nothing."""
        self.state = self._after(self.state, command)

    def _after(self, state: State | None, command: Command) -> State:
        decision = self._rules.decide(state, command, self._context)
        if isinstance(decision, Refusal):
            raise UserError(decision.message)
        state = self._rules.replay(decision, state)
        assert state is not None, "the first command starts the game"
        return state
