"""Compares what a bot was told with what the server holds."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordhall_cli.load.play import Move, Record


class Verdict(NamedTuple):
    lost: int
    """Acknowledged, but not in the record."""
    doubled: int
    """In the record more often than it was sent, or although it was refused."""


def compare(moves: Sequence[Move], record: Record) -> Verdict:
    """A move that was never answered may be in the record once, or not at all."""
    shown = moves[record.earlier :]
    held = Counter(record.words)
    sent = Counter(move.word for move in shown)
    promised = Counter(move.word for move in shown if move.acknowledged_at is not None)
    never_sent = max(0, record.earlier - len(moves))
    return Verdict(lost=(promised - held).total(), doubled=(held - sent).total() + never_sent)
