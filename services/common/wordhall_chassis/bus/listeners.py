"""Who in this process listens to which subject."""

import logging
from collections.abc import Callable

from wordhall_chassis.bus import Listener

log = logging.getLogger(__name__)


class Listeners:
    def __init__(self, on_change: Callable[[str], None] = lambda _: None) -> None:
        self._by_subject: dict[str, list[Listener]] = {}
        self._on_change = on_change

    def __contains__(self, subject: str) -> bool:
        return subject in self._by_subject

    def add(self, subject: str, listener: Listener) -> Callable[[], None]:
        self._by_subject.setdefault(subject, []).append(listener)
        self._on_change(subject)

        def remove() -> None:
            self._by_subject[subject].remove(listener)
            if not self._by_subject[subject]:
                del self._by_subject[subject]
            self._on_change(subject)

        return remove

    def deliver(self, subject: str, message: bytes) -> None:
        for listener in tuple(self._by_subject.get(subject, ())):
            try:
                listener(message)
            except Exception:
                log.exception("listener failed", extra={"subject": subject})
