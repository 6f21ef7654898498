"""The answers of the admin routes, as lines for a terminal."""

from collections.abc import Callable, Iterable, Iterator

from wordhall_cli.admin.commanding import Answer
from wordhall_cli.event_log.text import local_time


def overview(site: Answer) -> Iterator[str]:
    yield f"Notice: {site['status']['notice'] or 'none'}"
    yield f"Maintenance: {'on' if site['status']['maintenance'] else 'off'}"
    yield f"Private: {'yes' if site['privateBy'] else 'no'}"
    yield f"Quick play: {'on' if site['status']['quickPlay'] else 'off'}"
    yield f"Uploads: {'on' if site['status']['uploads'] else 'off'}"
    yield f"Reports waiting: {site['reports']}"
    yield f"Gateways: {site['gateways']}"
    for proxy in site["untrustedProxies"]:
        yield f"Untrusted proxy: {proxy}. If it is yours, add it to WORDHALL_TRUSTED_PROXIES"
    yield from _section("Services", site["services"], _service)
    yield from _section("Announcements set aside", site["setAside"], _announcement)
    yield from _section("Running games", site["games"], _games, sum(map(_count, site["games"])))
    yield from _section("Players online", site["players"], _player, site["online"])
    yield from _section("Open rooms", site["rooms"], _room, site["openRooms"])


def found(results: Answer) -> Iterator[str]:
    parts = {"players": _player, "rooms": _room, "clubs": _club, "lists": _word_list}
    for part, describe in parts.items():
        yield from _section(part.title(), results[part], describe)


def player_file(file: Answer) -> Iterator[str]:
    yield from _player(file["player"])
    yield from (mark.title() for mark in ("banned", "deleted") if file[mark])
    yield from _section("Open rooms", file["rooms"], _room)
    yield from _section("Clubs", file["clubs"], _club)
    yield from _section("Latest games", file["games"], _result)
    yield from _section("Actions", file["actions"], action)


def word_lists(answer: Answer) -> Iterator[str]:
    return _section("Lists", answer["lists"], _word_list)


def reports(queue: Answer) -> Iterator[str]:
    return _section("Reports", queue["reports"], _report, queue["total"])


def actions(page: Answer) -> Iterator[str]:
    yield from _section("Actions", page["actions"], action)
    if page["next"]:
        yield f"For older ones, add --after {page['next']}"


def action(taken: Answer) -> Iterator[str]:
    named = taken["subjectName"] and f"({taken['subjectName']})"
    what = " ".join(filter(None, (taken["action"], taken["subject"], named, taken["detail"])))
    yield f"{local_time(taken['atMs'])}  {what}  ({taken['reason'] or 'no reason given'})"
    if taken["pending"]:
        yield "  Not finished: a part of the site is away. It finishes by itself."


def _section(
    title: str, items: list[Answer], describe: Callable[[Answer], Iterable[str]], total: int = 0
) -> Iterator[str]:
    yield f"{title}: {total or len(items)}"
    yield from (f"  {line}" for item in items for line in describe(item))


def _service(health: Answer) -> Iterator[str]:
    yield f"{health['name']}: {health['healthy']} of {health['replicas']} healthy"


def _announcement(each: Answer) -> Iterator[str]:
    yield f"{each['recipient']} {each['id']}  {each['kind']} from {each['sender']}: {each['error']}"


def _count(games: Answer) -> int:
    return int(games["inRooms"] + games["solo"])


def _games(games: Answer) -> Iterator[str]:
    yield f"{games['mode']}: {games['inRooms']} in rooms, {games['solo']} solo"


def _player(player: Answer) -> Iterator[str]:
    yield f"{player['playerId']}  {player['name']}  games: {player['games']}"
    if others := player["otherNames"]:
        yield f"  also called {', '.join(others)}"


def _room(room: Answer) -> Iterator[str]:
    yield f"{room['code']}  {room['room']}  {room['mode']}, {room['phase']}"
    yield from (f"  {each['playerId']}  {each['name']}" for each in room["members"])


def _club(club: Answer) -> Iterator[str]:
    yield f"{club['club']}  {club['name']}  members: {club['members']}"
    yield from (f"  organiser: {each['playerId']}  {each['name']}" for each in club["organisers"])


def _result(game: Answer) -> Iterator[str]:
    yield f"{game['finishedAt']}  {game['game']}"


def _word_list(each: Answer) -> Iterator[str]:
    yield f"{each['reference']}  {each['name']}, {each['origin']}  answers: {each['answers']}"
    yield from (f"  {key}: {' '.join(each[key])}" for key in ("stopped", "allowed") if each[key])


def _report(report: Answer) -> Iterator[str]:
    complaint = report["complaint"]
    head = f"{report['id']}  {local_time(report['atMs'])}  by {report['reporters']}:"
    if word := complaint["word"]:
        yield f"{head} {word['wish']} the word {word['word']} in {word['list']}"
    elif name := complaint["name"]:
        yield f"{head} the name {name['name']} of {name['playerId']}"
    elif problem := complaint["problem"]:
        where = problem["page"] and f" on {problem['page']}"
        yield f"{head} a problem{where}: {problem['text'] or 'not described'}"
        device = ", ".join(filter(None, (problem["browser"], problem["build"])))
        yield from (f"  {detail}" for detail in (device, *problem["errors"]) if detail)
        if game := problem["game"]:
            if problem["version"]:
                yield f"  The page had version {problem['version']} of {game}"
            yield f"  wordhall replay {game} --player {problem['playerId']}"
