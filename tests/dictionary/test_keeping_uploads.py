"""Uploads are bounded in all, and those that nothing needs can be deleted."""

import pytest

from tests.log.tools import EVERY_MODE, at, attempt, sql, wordhall
from wordhall_chassis.clock import DAY
from wordhall_chassis.database import Sql
from wordhall_chassis.errors import UserError
from wordhall_cli.launch.stored_data import service_database
from wordhall_dictionary.entries import imported_entry
from wordhall_dictionary.library import Library
from wordhall_words.importing import import_words

PADDING = " " * 600_000


def custom_lists(url):
    return {name for (name,) in sql(url, "dictionary", "SELECT name FROM lists WHERE custom")}


@pytest.mark.parametrize("uploads_mb", [1])
async def test_a_full_server_refuses_uploads_until_it_is_pruned(service, database_url):
    wordhall("events", "import", EVERY_MODE, *at(database_url))  # A game there has a list.
    await service.install("installed", "eel")
    service.advance(-8 * DAY)
    await service.upload(f"cat{PADDING}", name="unused")
    await service.upload("hen", name="sent again")
    service.advance(-6 * DAY)
    await service.upload("hen")
    await service.upload("owl", name="recent")
    with pytest.raises(UserError, match="no room for more lists"):
        await service.upload(f"dog{PADDING}")

    assert wordhall("words", "prune", *at(database_url)).output == "Deleted 1 list.\n"

    assert custom_lists(database_url) == {"Clase de Ada", "installed", "sent again", "recent"}
    assert (await service.upload(f"dog{PADDING}")).report.words == 1


async def test_an_imported_list_is_spared_like_a_new_upload(service, database_url, tmp_path):
    await service.upload("owl", name="recent")
    (file := tmp_path / "all").write_text(wordhall("events", "export", *at(database_url)).output)
    wordhall("events", "import", file, *at(other := f"sqlite://{tmp_path / 'other'}"))

    assert wordhall("words", "prune", *at(other)).output == "Deleted 0 lists.\n"
    assert sql(other, "dictionary", "SELECT bytes FROM uploaded_lists") == [(len("OWL"),)]


async def test_nothing_is_pruned_where_the_games_cannot_be_seen(service, database_url):
    service.advance(-8 * DAY)
    await service.upload("cat", name="unused")

    assert "no log of gameplay" in attempt("words", "prune", *at(database_url)).failure
    assert custom_lists(database_url) == {"unused"}


@pytest.mark.parametrize("uploads_mb", [0])
async def test_an_operator_can_turn_uploads_off(service):
    with pytest.raises(UserError, match="takes no uploads"):
        await service.upload("cat")


async def test_uploads_from_before_the_total_count_towards_it(database_url):
    uploaded, installed = (imported_entry(import_words(text), "") for text in (b"cat dog", b"eel"))
    async with service_database(database_url, "dictionary") as database:
        await database.apply(
            Sql("DROP TABLE uploaded_lists"),
            Sql("DELETE FROM migrations WHERE name LIKE $1", ["%/0002_%"]),
        )
        await Library(database).add(uploaded)
        await Library(database).install("installed", installed)

    async with service_database(database_url, "dictionary") as database:
        counted = await database.query("SELECT list_id, bytes FROM uploaded_lists")

    assert counted == [(uploaded.summary.id, len("CAT\nDOG"))]
