"""`wordhall service`, broken on purpose: a guess is acknowledged before it is committed.

It is held in memory until its game is next read, or has something other than a guess to store.
"""

from collections import defaultdict

from wordhall_chassis.events.store import EventStore
from wordhall_cli.main import main

commit, versions = EventStore.commit, EventStore.versions
held = defaultdict(list)


async def flush(store, streams):
    for stream in streams:
        if appends := held.pop(stream, None):
            await commit(store, appends)


async def commit_later(store, appends):
    for append in appends:
        held[append.stream].append(append)
    await flush(store, [each.stream for each in appends if each.records[0].type != "GuessMarked"])


async def versions_after_flush(store, streams):
    await flush(store, streams)
    return await versions(store, streams)


if __name__ == "__main__":
    EventStore.commit, EventStore.versions = commit_later, versions_after_flush
    main()
