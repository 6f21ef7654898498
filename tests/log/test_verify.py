import json

import pytest

from tests.log.tools import EVENTS, STREAMS, at, attempt, first, sql, wordhall

WHERE = "WHERE stream = $1 AND version = $2"


def faults(url):
    ran = attempt("events", "verify", "--json", *at(url))
    assert bool(ran.failure) == bool(ran.json["faults"])
    return [(each["stream"], each["version"], each["reason"]) for each in ran.json["faults"]]


def store(url, event, column, value):
    change = f"UPDATE events SET {column} = $3 {WHERE}"
    sql(url, "gameplay", change, event["stream"], event["version"], value)


def test_a_sound_log_passes_until_one_stored_mark_is_altered(log):
    report = wordhall("events", "verify", "--json", *at(log)).json
    assert report == {"streams": len(STREAMS), "events": len(EVENTS), "faults": []}
    guess = first("GuessMarked", "battle")
    word, marks = guess["data"]["word"], guess["data"]["marks"]
    altered = ("Y" if marks[0] == "-" else "-") + marks[1:]

    store(log, guess, "data", json.dumps({**guess["data"], "marks": altered}))

    ran = attempt("events", "verify", *at(log))
    assert ran.failure.startswith("wordhall: 1 fault among")
    assert ran.output == (
        f"{guess['stream']} version {guess['version']}:"
        f" marks of {word}: the log has {altered}, but the rules give {marks}\n"
    )


@pytest.mark.parametrize(
    ("event", "change", "complaint"),
    [
        (first("WordFinished"), {"points": 60}, "points for"),
        (first("WordFinished"), {"solved": False}, "solved"),
        (first("BattleEnded"), {"ranks": {}}, "ranks"),
        (first("GuessMarked", "battle"), {"player": "nobody"}, "does not fit"),
        (first("GuessMarked", "classic"), {"marks": "YYYYG"}, "marks of"),
        (first("GuessMarked", "classic", lambda d: d["true_marks"]), {"marks": "GGGGG"}, "no lie"),
        (first("ClassicEnded"), {"xp": 999}, "XP"),
        (first("ClassicEnded"), {"result": "lost"}, "result"),
        (first("WordFound"), {"points": 99}, "points for"),
        (first("WordFound"), {"word": "ZZZZZ"}, "not on the board"),
        (first("RoundSettled"), {"points": {}}, "settled points"),
        (first("GridEnded"), {"awards": []}, "awards"),
        (first("GuesserEnded", where=lambda d: d["false_rows"]), {"false_rows": []}, "true marks"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_the_rules_would_not_give_is_named(sqlite_log, event, change, complaint):
    store(sqlite_log, event, "data", json.dumps(event["data"] | change))

    stream, version, reason = faults(sqlite_log)[0]

    assert (stream, version) == (event["stream"], event["version"])
    assert complaint in reason


def test_every_gap_and_unreadable_event_is_named_even_after_the_first(sqlite_log):
    game = first("BattleStarted")["stream"]
    sql(
        sqlite_log,
        "gameplay",
        "DELETE FROM events WHERE stream = $1 AND version IN (1, 4, 5)",
        game,
    )
    store(sqlite_log, {"stream": game, "version": 7}, "data", "{oops")
    store(sqlite_log, {"stream": game, "version": 8}, "type", "Mystery")
    store(sqlite_log, {"stream": game, "version": 9}, "schema_version", 99)
    store(sqlite_log, {"stream": game, "version": 10}, "stream", "chess-1")

    found = faults(sqlite_log)

    assert [version for stream, version, _ in found if stream == game] == [2, 6, 7, 8, 9, 11]
    assert found[0][2] == "gap: version 1 is missing"
    assert found[1][2] == "gap: versions 4 to 5 are missing"
    assert all(reason.startswith("unreadable") for _, _, reason in found[2:5])
    assert "no streams of kind 'chess'" in found[-1][2]
