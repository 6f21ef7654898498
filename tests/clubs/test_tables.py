"""The read models, fed with announcements."""

import random
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from tests.leaderboard.announced import (
    MONDAY,
    classic,
    erased,
    finished,
    grid,
    rebuild_from,
)
from wordhall.admin.v1.actions_pb2 import ResultVoided
from wordhall.leaderboard.v1.leaderboard_pb2 import PlayerQuery
from wordhall.session.v1.clubs_pb2 import ClubClosed, ClubGameStarted, ClubMemberChanged
from wordhall_chassis.clock import DAY, HOUR
from wordhall_cli.launch.stored_data import service_database
from wordhall_leaderboard.clubs.news import TABLES, ClubNews, record_club_news
from wordhall_leaderboard.clubs.points import first_days
from wordhall_leaderboard.clubs.reading import ClubReader
from wordhall_leaderboard.periods import utc_date
from wordhall_leaderboard.profiles import read_today
from wordhall_leaderboard.rebuild import Repairs, rebuild
from wordhall_leaderboard.recorder import Recorder, void
from wordhall_leaderboard.servicer import ResultsServicer

CLUB = "club-ours"
LONG_AGO = MONDAY - 30 * DAY


@pytest.fixture
async def database(database_url):
    async with service_database(database_url, "leaderboard") as database:
        yield database


async def record(database, *announcements):
    recorder = Recorder(database)
    for each in announcements:
        await (
            record_club_news(database, each)
            if isinstance(each, ClubNews)
            else recorder.record(each)
        )


def member(player, at=LONG_AGO, revision=1, club=CLUB, name=None, **more):
    name = player.capitalize() if name is None else name
    return ClubMemberChanged(
        club=club, player_id=player, name=name, joined_at_ms=at, revision=revision, **more
    )


def word(player, attempts, day=0, later=0, **game):
    """`day` counts from Monday. 0 attempts is a miss."""
    at, result = MONDAY + day * DAY + later, "won" if attempts else "lost"
    return classic(player, 0, attempts or 6, result, utc_date(at).isoformat(), at=at, **game)


def club_game(player, rank, score=100, club=CLUB, **game):
    result = finished("battle", player, {"rank": rank, "score": score}, **game)
    return result, ClubGameStarted(club=club, game=result.game, at_ms=result.started_at_ms)


def reader(database, viewer="ada", day=0):
    return ClubReader(database, CLUB, viewer, utc_date(MONDAY + day * DAY))


async def table(database, period="week"):
    found = await reader(database).table(period, first_days("2026-01-05")[period], 500)
    return [(row.rank, row.name, row.points) for row in found.rows]


async def tables(database):
    return {name: sorted(await database.query(f"SELECT * FROM {name}")) for name in TABLES}


async def test_dailies_and_the_clubs_own_games_earn_points_in_their_periods(database):
    await record(database, *map(member, ("ada", "bo", "cy", "di")))
    await record(
        database,
        word("ada", 3),  # 5
        grid("ada", 27),  # 3
        word("bo", 0),  # 1
        grid("bo", 500),  # 7
        word("cy", 1, day=-1),  # 7, last week
        word("cy", 6, day=-10),  # 2, last month
        *club_game("cy", rank=2, ranked=False),  # 3, on a list of their own
        *club_game("cy", rank=1, score=0),  # 1
        *club_game("di", rank=1, club="club-theirs"),
        classic("di"),
        grid("di", 40, ranked=False),
    )

    assert await table(database) == [(1, "Ada", 8), (1, "Bo", 8), (3, "Cy", 4), (4, "Di", 0)]
    assert (await table(database, "month"))[0] == (1, "Cy", 11)
    assert (await table(database, "all"))[0] == (1, "Cy", 13)


async def test_only_the_first_word_of_a_day_counts_though_today_shows_each_language(database):
    await record(database, member("ada"), word("ada", 1, later=5), word("ada", 5, language="es"))

    (ada,) = (await reader(database).played_today(10)).members

    assert ada.points == 3
    assert [(each.language, each.won_in) for each in ada.dailies] == [("es", 5), ("en", 1)]


async def test_a_newcomer_brings_that_days_dailies_and_no_older_ones(database):
    await record(database, word("ada", 4, day=-3), word("ada", 2), member("ada", at=MONDAY + 9))

    assert await table(database, "all") == [(1, "Ada", 6)]
    assert not (await reader(database, day=-3).played_today(10)).members[0].dailies


async def test_a_newcomer_leaves_yesterday_behind_and_one_who_returns_starts_from_nothing(database):
    morning = MONDAY + HOUR
    await record(database, *(word(each, 1, day=day) for each in ("ada", "bo") for day in (-1, 0)))
    await record(database, member("ada", at=morning), member("bo", at=morning, returned=True))
    await record(database, word("bo", 6, day=1))

    assert await table(database, "all") == [(1, "Ada", 7), (2, "Bo", 2)]
    today = await reader(database, "bo").played_today(10)
    assert today.members[0].dailies
    assert today.played == 2


async def test_a_newcomer_from_the_west_brings_the_daily_that_they_have_just_played(database):
    played = word("ada", 2, later=11 * HOUR)
    joined = member("ada", at=played.finished_at_ms + HOUR, time_zone="Pacific/Kiritimati")

    await record(database, played, joined)

    assert await table(database, "all") == [(1, "Ada", 6)]


@pytest.mark.parametrize(
    ("zone", "local_time", "monday"),
    [
        ("America/Los_Angeles", "2026-01-11 19:00", "2026-01-05"),
        ("Asia/Tokyo", "2026-01-10 08:00", "2026-01-05"),
        ("Pacific/Kiritimati", "2026-01-12 00:01", "2026-01-12"),
        # On these Sundays the clocks went forward, and back.
        ("America/Los_Angeles", "2026-03-09 00:30", "2026-03-09"),
        ("America/Los_Angeles", "2026-11-01 23:30", "2026-10-26"),
    ],
)
@pytest.mark.parametrize("zone_comes_late", [False, True])
async def test_a_clubs_game_is_filed_under_the_day_and_week_of_its_zone(
    database, zone, local_time, monday, zone_comes_late
):
    at = datetime.fromisoformat(local_time).replace(tzinfo=ZoneInfo(zone)).timestamp() * 1000
    news = [member("ada", revision=2, time_zone=zone), *club_game("ada", 1, at=int(at))]
    await record(database, member("ada"), *(reversed(news) if zone_comes_late else news))

    filed = dict(await database.query("SELECT period, first_day FROM club_points"))

    assert (filed["day"], filed["week"]) == (local_time[:10], monday)


async def test_a_voided_daily_earns_nothing_and_is_not_still_to_play(database):
    await record(database, member("ada"), played := word("ada", 1))
    await void(database, ResultVoided(player_id="ada", game=played.game, at_ms=1))

    (ada,) = (await reader(database).played_today(10)).members

    assert (ada.points, [each.voided for each in ada.dailies]) == (0, [True])
    (own,) = (await read_today(database, "ada", utc_date(MONDAY), "en")).dailies
    assert (own.finished, own.voided, own.won_in, own.streak.best) == (True, True, 0, 0)
    count = partial(ResultsServicer(database, lambda: 0).CountGames, who=None)
    assert (await count(PlayerQuery(players=["ada"]))).games == {"ada": 0}
    assert (await count(PlayerQuery(players=["ada"], game=played.game))).games == {"ada": 1}


async def test_the_overview_shows_the_leaders_and_the_viewer_however_far_behind(database):
    others = [f"p{n:02}" for n in range(14)]
    await record(database, *map(member, ["ada", *others]))
    await record(database, *(word(each, 2, day=1) for each in others), word("ada", 0))
    await record(database, word("ada", 6, day=1), word("p01", 3, day=-2), word("p02", 4, day=-2))

    seen = await reader(database, day=1).overview()

    assert (seen.week.you.rank, seen.week.you.points) == (15, 3)
    assert not any(row.you for row in seen.week.rows)
    assert (seen.today.played, seen.today.members[0].name) == (15, "Ada")
    assert [(each.name, each.points) for each in seen.winners] == [("P01", 5)]
    assert [list(line.totals) for line in (seen.race[0], seen.race[-1])] == [[0, 6], [1, 3]]
    assert [(each.players, each.own_points) for each in seen.days[2:]] == [
        (2, 0),
        (0, 0),
        (1, 1),
        (15, 2),
    ]
    assert seen.guesses == [0, 14, 1, 1, 0, 1, 1]
    assert seen.own_guesses == [0, 0, 0, 0, 0, 1, 1]


async def test_leaving_erasure_a_void_and_closing_each_take_their_points_away(database):
    voided = word("cy", 2)
    await record(database, *map(member, ("ada", "bo", "cy")), word("ada", 2), word("bo", 2), voided)

    await record(database, member("ada", revision=2, name=""), erased("bo"))
    await void(database, ResultVoided(game=voided.game, player_id="cy"))

    assert await table(database) == [(1, "Bo", 0), (1, "Cy", 0)]
    assert not (await tables(database))["club_counts"]
    await record(database, word("cy", 3, day=1), ClubClosed(club=CLUB), member("di", revision=9))
    assert not any((await tables(database)).values())


def jumble(chance):
    def anyone():
        return chance.choice(["ada", "bo", "cy"])

    def any_club():
        return chance.choice([CLUB, CLUB, "club-theirs"])

    def sometime():
        return MONDAY + chance.randrange(-6, 3) * DAY

    log = [erased(anyone(), sometime())]
    for number in range(10):
        name = chance.choice(["", f"Name {number}", f"Name {number}"])
        log += [
            member(anyone(), sometime() - 3 * DAY, number, any_club(), name),
            word(anyone(), chance.randrange(7), chance.randrange(-6, 3), chance.randrange(9)),
            grid(anyone(), chance.randrange(90), utc_date(at := sometime()).isoformat(), at=at),
            *club_game(anyone(), chance.randrange(1, 5), club=any_club(), at=sometime()),
        ]
    # A club begins with its first member.
    return [*log, member("di"), member("di", club="club-theirs")]


async def test_any_order_and_a_rebuild_from_nothing_give_the_same_tables(database):
    chance = random.Random(1)
    log = jumble(chance)
    await record(database, *chance.sample(log + log[::3], len(log + log[::3])))
    live = await tables(database)

    assert all(live.values())
    assert await rebuild_from(database, log) == Repairs(0, 0, 0, 0)
    for name in (*TABLES, "results"):
        await database.query(f"DELETE FROM {name}")
    await rebuild_from(database, log)
    assert await tables(database) == live


async def test_a_rebuild_mends_wrong_rows_and_drops_a_club_that_the_log_lacks(database):
    log = jumble(random.Random(2))
    await record(database, *log)
    right = await tables(database)
    await record(
        database, member("ada", club="club-gone"), club_game("ada", 1, club="club-gone")[1]
    )
    await database.query("UPDATE club_points SET points = points + 1, guesses = 3")
    await database.query("UPDATE club_counts SET players = 9")
    await database.query("UPDATE club_members SET name = 'Wrong', revision = 99 WHERE name <> ''")

    assert (await rebuild_from(database, log)).standings
    assert await tables(database) == right


async def test_a_rebuild_keeps_news_that_arrives_meanwhile_and_games_that_retention_deleted(
    database,
):
    await record(database, member("ada"), *club_game("ada", rank=1))

    async def session():
        yield member("ada")
        await record(database, member("bo"), member("ada", revision=2, name="Augusta"))

    async def nothing():
        for each in ():
            yield each

    async def pruned_before():
        return MONDAY + DAY

    await rebuild(database, session(), nothing(), pruned_before)

    assert await table(database) == [(1, "Augusta", 5), (2, "Bo", 0)]
