"""Setting Spell, practice and progress, on a real server."""

import csv
import io
from types import SimpleNamespace

import pytest

from tests.clubs.steps import ask, enrol, found, get, signed_in
from tests.homework.steps import assign, open_run, set_spellings, spell, try_to_assign, upload
from tests.support.dates import today
from tests.support.server import Server
from tests.support.waiting import wait_until
from wordhall_dictionary.homework import entries_in_file
from wordhall_gameplay.days.dates import days_after
from wordhall_words.importing import Choices


def school(server, connect):
    club = found(teacher := connect(server))
    cards = enrol(teacher, club, "Ana", "Ben", "=Cy")
    ana, ben = (signed_in(connect(server), card) for card in cards[:2])
    return SimpleNamespace(
        teacher=teacher, club=club, path=f"clubs/{club['club']}", ana=ana, ben=ben
    )


def practise(pupil, path, **wish):
    return ask(pupil, "POST", f"{path}/practice", **wish).raise_for_status().json()["game"]


def test_the_teacher_sees_each_first_try_and_practice_changes_none(server, connect):
    it = school(server, connect)
    homework = set_spellings(it.teacher, it.club, "friend", "couldn't", "ice cream", title="Week 1")
    spell(it.ana, open_run(it.ana, homework), friend="freind")
    it.ben.do(run := open_run(it.ben, homework), guess=it.ben.look(run).prompt.word)
    before = get(it.teacher, f"{it.path}/progress")

    spell(it.ana, practise(it.ana, it.path, assignment=homework.rpartition("/")[2]))

    assert get(it.teacher, f"{it.path}/progress") == before
    marks = {each["name"]: (sorted(each["marks"][0]), each["slips"]) for each in before["members"]}
    assert marks == {
        "Ana": (["1", "1", "x"], {"FRIEND": "freind"}),
        "Ben": ([".", ".", "1"], {}),
        "=Cy": ([], {}),
    }
    text = ask(it.teacher, "GET", f"{it.path}/progress.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    due = days_after(today(it.teacher), 7)
    assert (len(rows), {(row["date"], row["title"]) for row in rows}) == (9, {(due, "Week 1")})
    assert [row["guesses"] for row in rows if row["outcome"] == "missed"] == [
        "freind, friend, friend"
    ]
    assert rows[0]["member"] == "'=Cy"
    for route in ("progress", "progress.csv", "progress.xlsx", f"progress/{it.ben.id}"):
        statuses = [
            ask(each, "GET", f"{it.path}/{route}").status_code for each in (it.teacher, it.ana)
        ]
        assert statuses == [200, 403]
    assert "freind" in str(get(it.ana, "players/me/export")["homework"])


def test_a_missed_word_stays_until_it_is_right_on_two_different_days(tmp_path, connect):
    with Server(tmp_path, "serve") as server:
        it = school(server, connect)
        spell(
            it.ana, open_run(it.ana, set_spellings(it.teacher, it.club, "to", "said")), said="sed"
        )
        left = []
        for days, slips in [(0, {}), (0, {}), (1, {"said": "siad"}), (1, {}), (1, {})]:
            server.advance(days * 86_400)
            spell(it.ana, practise(it.ana, it.path), **slips)
            left.append(get(it.ana, f"{it.path}/homework")["missedWords"])

        assert left == [1, 1, 1, 1, 0]


def test_homework_cannot_be_practised_before_it_is_done(serve, connect):
    it = school(serve, connect)
    assignment = assign(it.teacher, it.club, activity="puzzle").rpartition("/")[2]

    refused = ask(it.ana, "POST", f"{it.path}/practice", assignment=assignment)

    assert refused.json()["params"]["reason"] == "not_finished"


def test_spell_is_the_default_in_a_class_and_takes_a_lists_shortest_words(serve, connect):
    it = school(serve, connect)

    run = open_run(
        it.ana, assign(it.teacher, it.club, wordList=upload(it.teacher, {"TO": "toward"}))
    )

    assert (it.ana.look(run).prompt.word, it.ana.look(run).prompt.clue) == ("to", "toward")


@pytest.mark.parametrize(("choices", "tries"), [({}, 3), ({"anyLetters": False}, 1)])
def test_a_puzzle_keeps_misspellings_unless_told_not_to(serve, connect, choices, tries):
    it = school(serve, connect)
    words = {"wordList": upload(it.teacher, {"FRIEND": "a pal"}), "activity": "puzzle"}
    run = open_run(it.ana, assign(it.teacher, it.club, **words, **choices))

    for guess in ("FREIND", "FRENDD", "FRIEND"):
        it.ana.attempt(run, guess=guess)

    assert get(it.teacher, f"{it.path}/progress")["members"][1]["marks"] == [str(tries)]


def test_a_change_reaches_those_who_have_begun(server, connect):
    it = school(server, connect)
    homework = set_spellings(it.teacher, it.club, "couldn't")
    run, later = open_run(it.ana, homework), days_after(today(it.teacher), 9)

    words = [{"word": "Couldn’t", "clue": "was not able to"}]
    ask(it.teacher, "PUT", homework, title="New", lastDate=later, words=words).raise_for_status()

    it.ana.look(run, until=lambda view: view.prompt.clue == "was not able to")
    [listed] = get(it.ana, f"{it.path}/homework")["assignments"]
    assert (listed["title"], listed["lastDate"]) == ("New", later)
    assert ask(it.teacher, "PUT", homework, words=[{"word": "other"}]).status_code == 422
    assert ask(it.ana, "PUT", homework, title="Mine").status_code == 403


@pytest.mark.parametrize(("activity", "word"), [("spell", "123"), ("puzzle", "x-ray")])
def test_a_word_that_cannot_be_set_is_named(serve, connect, activity, word):
    club = found(teacher := connect(serve))

    refused = try_to_assign(teacher, club, wordList="", activity=activity, words=[{"word": word}])

    assert (refused.status_code, word in refused.json()["detail"]) == (422, True)


def test_a_teachers_list_is_read_as_typed_with_clues_and_sentences(serve, connect):
    text = (
        "Week 3\nto\ncouldn’t - I couldn’t see.\nice cream - a cold treat\nWednesday\nkite\nx-ray"
    )

    reply = serve.http.post("/api/word-lists/entries", content=text, headers=connect(serve).headers)

    words = {each["word"]: (each["clue"], each["sentence"]) for each in reply.json()["words"]}
    assert list(words) == ["to", "couldn't", "ice cream", "Wednesday", "kite", "x-ray"]
    assert (words["couldn't"], words["ice cream"]) == (
        ("", "I couldn’t see."),
        ("a cold treat", ""),
    )
    assert "toy" in words["kite"][0]


@pytest.mark.parametrize(
    ("keep", "words"), [(True, ["a lot", "le chien", "well"]), (False, ["lot", "chien", "well"])]
)
def test_an_article_is_kept_for_spelling_and_dropped_for_a_puzzle(keep, words):
    found = entries_in_file(b"a lot\nle chien (m)\nwell", Choices(), keep)

    assert [each.word for each in found.words] == words


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("because\nWednesday\nfriend\ncafé", "en"),
        ("because, couldn't, ice cream, café, to, Wednesday", "en"),
        ("école\ncafé\nrôle\nou", "fr"),
        ("niño\ncafé\nárbol\nyo", "es"),
        ("Hand\nKind\nSchule\nFreund", ""),
    ],
)
def test_a_few_odd_words_do_not_hide_a_short_lists_language(text, language):
    assert entries_in_file(text.encode(), Choices(), True).language == language


def test_progress_goes_back_a_page_at_a_time(serve, connect):
    it = school(serve, connect)
    dates = [days_after(today(it.teacher), days) for days in range(1, 16)]
    for date in dates:
        set_spellings(it.teacher, it.club, "to", lastDate=date)

    latest = get(it.teacher, f"{it.path}/progress")
    earlier = get(it.teacher, f"{it.path}/progress?assignment={latest['earlier']}")

    pieces = [each["assignment"] for each in earlier["pieces"] + latest["pieces"]]
    assert [each["lastDate"] for each in pieces] == dates
    assert (earlier["earlier"], latest["later"]) == ("", "")


def test_a_removed_pupils_work_goes_with_them(server, connect):
    it = school(server, connect)
    spell(it.ana, open_run(it.ana, set_spellings(it.teacher, it.club, "said")), said="sed")
    spell(it.ana, practise(it.ana, it.path))
    kept = f"SELECT word FROM tried_words WHERE player = '{it.ana.id}'"
    assert len(server.query("gameplay", kept)) == 2

    ask(it.teacher, "DELETE", f"{it.path}/members/{it.ana.id}").raise_for_status()

    wait_until(lambda: not server.query("gameplay", kept))
