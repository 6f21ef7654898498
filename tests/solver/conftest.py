import pytest

from wordhall_solver.solver import Solver, warm_up
from wordhall_words.english import english


@pytest.fixture(scope="session", autouse=True)
def _kernels():
    warm_up()


@pytest.fixture(scope="session")
def five_letters():
    return Solver.for_list(english(), 5)
