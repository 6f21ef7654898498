"""Large arrays that go back to the system when they are freed."""

import math
import mmap

import numpy as np
from numpy.typing import DTypeLike

from wordhall_solver.kernels.layout import Array

_LARGE = 1 << 20


def zeros(shape: tuple[int, ...], kind: DTypeLike) -> Array:
    """Through malloc, tables of many sizes leave holes that grow to twice the cache's budget."""
    size = math.prod(shape) * np.dtype(kind).itemsize
    if size < _LARGE:
        return np.zeros(shape, kind)
    return np.frombuffer(mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE), kind).reshape(shape)
