"""Compiles a kernel once, keeps its machine code, and calls it with the GIL released.

Numba's own cache needs Numba imported and its compiler set up, which takes longer than a whole
exact search. So the object code is kept here instead, and a warm start loads it with llvmlite
alone. That works because kernels allocate nothing, and take only integers, C-contiguous arrays
and tuples of those.
"""

import contextlib
import ctypes
import functools
import hashlib
import importlib
import sys
import threading
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import llvmlite
import llvmlite.binding as llvm
import numpy as np

from wordhall_solver.kernels import store
from wordhall_solver.kernels.store import cache_folder

__all__ = ["Kernel", "NotCompiled", "cache_folder", "without_compiling"]

_ENTRY = "wordhall_kernel"
_compiling = threading.Lock()
_may_compile = ContextVar("may_compile", default=True)


class NotCompiled(Exception):
    pass


@contextlib.contextmanager
def without_compiling() -> Iterator[None]:
    """In this thread, a kernel that is not in the cache raises NotCompiled."""
    before = _may_compile.set(False)
    try:
        yield
    finally:
        _may_compile.reset(before)


class Kernel:
    """A function of `kernels.<module>`, specialised to the array types it is called with."""

    def __init__(self, module: str, function: str) -> None:
        self._module, self._function = module, function
        self._loaded: dict[str, tuple[Any, Any]] = {}

    def __call__(self, *arguments: Any) -> None:
        self.bind(*arguments)()

    def bind(self, *arguments: Any) -> Callable[[], None]:
        """A call that is cheap to repeat. The caller keeps the arrays alive, and may fill them."""
        types = _describe(arguments)
        if types not in self._loaded:
            self._load(types, arguments)
        entry, _engine = self._loaded[types]
        # Numba's calling convention: room for a result and an exception, then the arguments.
        result, exception = ctypes.c_void_p(), ctypes.c_void_p()
        words = map(ctypes.c_int64, _flatten(arguments))
        packed = (ctypes.byref(result), ctypes.byref(exception), *words)

        def call() -> None:
            if entry(*packed) > 0:
                raise RuntimeError(f"the kernel {self._function} raised an exception")

        return call

    def _load(self, types: str, arguments: tuple[Any, ...]) -> None:
        key = hashlib.sha256(f"{_fingerprint()} {self._module} {types}".encode()).hexdigest()
        name = f"{self._function}-{key[:32]}.o"
        code = store.read(name)
        if code is None:
            if not _may_compile.get():
                raise NotCompiled(self._function)
            with _compiling, store.locked(name):
                if types in self._loaded:
                    return
                if (code := store.read(name)) is None:
                    code = self._compile(arguments)
                    store.write(name, code)
                self._loaded.setdefault(types, _link(code))
        else:
            self._loaded.setdefault(types, _link(code))

    def _compile(self, arguments: tuple[Any, ...]) -> bytes:
        import numba

        source = importlib.import_module(f"{__package__}.{self._module}")
        dispatcher = getattr(source, self._function)
        signature = tuple(map(numba.typeof, arguments))
        dispatcher.compile(signature)
        module = llvm.parse_assembly(dispatcher.inspect_llvm(signature), llvm.create_context())
        entry = module.get_function(dispatcher.overloads[signature].fndesc.llvm_func_name)
        entry.name, entry.linkage = _ENTRY, "external"
        return bytes(_target_machine().emit_object(module))


def _link(code: bytes) -> tuple[Any, Any]:
    """The entry point, and the engine that owns its memory."""
    empty = llvm.parse_assembly("", llvm.create_context())
    engine = llvm.create_mcjit_compiler(empty, _target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return ctypes.CFUNCTYPE(ctypes.c_int32)(engine.get_function_address(_ENTRY)), engine


def _target_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
        cpu=llvm.get_host_cpu_name(),
        features=llvm.get_host_cpu_features().flatten(),
        opt=3,
        jit=True,
    )


@functools.cache
def _fingerprint() -> str:
    """Everything the machine code depends on: the source, the toolchain and the processor."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    processor = llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    return (
        f"{hashlib.sha256(sources).hexdigest()} {llvmlite.__version__} {sys.platform} {processor}"
    )


def _describe(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"{value.dtype.char}{value.ndim}"
    if isinstance(value, tuple):
        return f"({','.join(map(_describe, value))})"
    if type(value) is int:
        return "int"
    raise TypeError(f"a kernel can't take a {type(value).__name__}")


def _flatten(values: tuple[Any, ...]) -> Iterator[int]:
    for value in values:
        if isinstance(value, np.ndarray):
            if not value.flags.c_contiguous:
                raise TypeError("a kernel takes only C-contiguous arrays")
            no_owner = (0, 0)
            yield from (*no_owner, value.size, value.itemsize, value.ctypes.data)
            yield from (*value.shape, *value.strides)
        elif isinstance(value, tuple):
            yield from _flatten(value)
        else:
            yield value
