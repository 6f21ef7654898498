"""The look-up of every name that players can see, so that it can be reported and found."""

from collections.abc import Iterator, Sequence

from wordhall_chassis.database import Queryable
from wordhall_chassis.database.matching import containing
from wordhall_chassis.erasure import ERASED_NAME
from wordhall_chassis.events.lookups import Lookup
from wordhall_words.names import name_key, search_key


class SeenName(Lookup, frozen=True):
    table, key = "names", ("stream", "player", "name")
    player: str
    name: str
    folded: str


def seen_names(stream: str, player: str, *names: str) -> Iterator[SeenName]:
    shown = (name for name in names if name not in ("", ERASED_NAME))
    return (SeenName(stream, player, name, search_key(name)) for name in shown)


async def find_names(
    database: Queryable, *, part: str = "", whole: str = "", players: Sequence[str] = ()
) -> list[SeenName]:
    """Each that is given must match. The closest come first."""
    tests = {
        "folded LIKE $n ESCAPE '!'": part and containing(search_key(part)),
        "folded = $n": search_key(whole),
        "player = ANY($n)": list(players),
    }
    given = {test: value for test, value in tests.items() if value}
    where = " AND ".join(test.replace("$n", f"${n}") for n, test in enumerate(given, 1)) or "FALSE"
    found = await SeenName.find(
        database, f"{where} ORDER BY length(name) LIMIT 1000", *given.values()
    )
    return [each for each in found if name_key(whole) in ("", name_key(each.name))]
