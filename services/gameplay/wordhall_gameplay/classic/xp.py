"""What a game of Classic earns."""

from wordhall_gameplay.classic.events import Result


def xp_for(result: Result, *, seconds: int, attempts: int, length: int) -> int:
    full = max(0, 100 - 10 * seconds) + (100 - 5 * attempts) + (100 + 10 * length)
    return {Result.WON: full, Result.LOST: full // 2, Result.GAVE_UP: 0}[result]
