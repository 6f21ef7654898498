"""The dictionary's tables that a backup holds."""

from wordhall_chassis.database import Sql
from wordhall_chassis.database.kept import KeptTable

LISTS = KeptTable(
    "lists",
    {
        "id": str,
        "name": str,
        "custom": bool,
        "base_id": str,
        "alphabet": str,
        "lengths": str,
        "language": str,
        "spelling": str,
        "original_id": str,
        "stopped": str,
        "allowed": str,
    },
    key=("id",),
    labels=("name",),
    defaults={"language": "", "spelling": "{}", "original_id": "", "stopped": "", "allowed": ""},
)
PIECES = KeptTable(
    "pieces",
    {"list_id": str, "length": int, "number": int, "answers": str, "rude": str, "others": str},
    key=("list_id", "length", "number"),
    references={"list_id": LISTS},
)
GLOSSES = KeptTable(
    "glosses",
    {"list_id": str, "bucket": int, "entries": str},
    key=("list_id", "bucket"),
    references={"list_id": LISTS},
)
NAMES = KeptTable(
    "names", {"name": str, "list_id": str}, key=("name",), references={"list_id": LISTS}
)
MENDS = KeptTable("mends", {"name": str, "word": str, "allowed": bool}, key=("name", "word"))
REMOVED_LISTS = KeptTable("removed_lists", {"list_id": str}, key=("list_id",))


def count_as_uploads(list_ids: list[str], now: int) -> Sql:
    """So imported lists are shown to the operator, count against the total, and last a week."""
    return Sql(
        "INSERT INTO uploaded_lists SELECT list_id, $2, sum(length(answers) + length(rude))"
        " FROM pieces JOIN lists ON id = list_id"
        " WHERE id = ANY($1) AND custom AND id NOT IN (SELECT list_id FROM names)"
        " GROUP BY list_id ON CONFLICT DO NOTHING",
        [list_ids, now],
    )
