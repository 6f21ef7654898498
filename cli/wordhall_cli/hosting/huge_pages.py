"""Moves a growing heap onto Linux's huge pages.

Thousands of sockets and games are touched in no order, so nearly every object misses the
processor's cache of page addresses, which on a virtual machine is slow to fill. Most systems give
huge pages only to a program that asks, and Python's allocator never does.
"""

import asyncio
import ctypes
import mmap
from pathlib import Path

_SETTING = Path("/sys/kernel/mm/transparent_hugepage/enabled")
_MADV_COLLAPSE = 25  # Since Linux 6.1. An older kernel refuses it, which does no harm.
_HUGE_PAGE_BYTES = 2 << 20
_GROWTH_BYTES = 16 << 20
_EVERY_SECONDS = 2


async def keep_heap_on_huge_pages() -> None:
    """Runs until it is cancelled, unless the system gives them unasked or not at all."""
    if not _given_on_request():
        return
    smallest = _resident_bytes()
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        smallest = min(smallest, resident := _resident_bytes())
        if resident - smallest >= _GROWTH_BYTES:
            await asyncio.to_thread(_collapse)
            smallest = _resident_bytes()


def heap_ranges(maps: str) -> list[tuple[int, int]]:
    """The start and length of each large, private, writable mapping that has no file."""
    ranges = []
    for line in maps.splitlines():
        addresses, permissions, _, _, _, *name = line.split()
        start, end = (int(each, 16) for each in addresses.split("-"))
        if permissions == "rw-p" and name in ([], ["[heap]"]) and end - start >= _HUGE_PAGE_BYTES:
            ranges.append((start, end - start))
    return ranges


def _given_on_request() -> bool:
    try:
        return "[madvise]" in _SETTING.read_text()
    except OSError:
        return False


def _resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE


def _collapse() -> None:
    """It changes no byte, so it is safe even on a range that has since been freed or reused."""
    madvise = ctypes.CDLL(None).madvise
    for start, length in heap_ranges(Path("/proc/self/maps").read_text(errors="replace")):
        madvise(ctypes.c_void_p(start), ctypes.c_size_t(length), _MADV_COLLAPSE)
