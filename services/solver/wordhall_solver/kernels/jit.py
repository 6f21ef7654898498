"""How kernels are compiled, and the loops that several of them share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from wordhall_solver.kernels.layout import Array

Function = TypeVar("Function", bound=Callable[..., Any])

# Without Numba's runtime there is no allocation, and no reference count on each array passed.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "nogil": True,
    "error_model": "numpy",
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
}


def kernel(function: Function) -> Function:
    return cast(Function, numba.njit(**_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A kernel that is always merged into its caller."""
    return cast(Function, numba.njit(forceinline=True, **_OPTIONS)(function))


@inlined
def fill(values: Array, value: int) -> None:
    for index in range(len(values)):
        values[index] = value
