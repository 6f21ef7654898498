"""POST /api/entropy-scores, against plain Python."""

import math
from collections import Counter

import pytest

from wordhall_words.english import english
from wordhall_words.marks import mark

WORDS = english().of_length(5)
OFFERED = WORDS.valid - WORDS.rude
NAMES = {"G": "RR", "Y": "RW", "-": "WW"}


def row(text):
    guess, marks = text.split("=")
    return {"guess": guess, "correctness": [NAMES.get(each, each) for each in marks]}


def played(answer, *guesses):
    return [f"{guess}={mark(guess, answer)}" for guess in guesses]


def fitting(words, rows, false_rows=0):
    pairs = [text.split("=") for text in rows]
    return [
        word
        for word in sorted(words)
        if sum(mark(guess, word) != marks for guess, marks in pairs) <= false_rows
    ]


def entropy(guess, words):
    sizes = Counter(mark(guess, word) for word in words).values()
    return sum(size / len(words) * math.log2(len(words) / size) for size in sizes)


@pytest.fixture
def ask(serve):
    def ask(*rows, status=200, **options):
        body = {"guesses": list(map(row, rows)), **options}
        response = serve.http.post("/api/entropy-scores", json=body)
        assert response.status_code == status, response.text
        return response.json()

    return ask


def test_the_scores_are_all_valid_guesses_that_fit_best_first(server):
    rows = ["CRANE=-Y--G"]
    response = server.http.post("/api/entropy-scores", json={"guesses": [row(rows[0])]})
    advice = response.raise_for_status().json()

    left, scores = fitting(WORDS.answers, rows), advice["entropyScores"]
    assert advice["candidates"] == sorted(advice["possible"]) == left
    expected = {word: entropy(word, left) for word in fitting(OFFERED, rows)}
    assert scores == pytest.approx(expected, abs=1e-4)
    assert list(scores.values()) == sorted(scores.values(), reverse=True)
    assert advice["information"] == [
        {
            **row(rows[0]),
            "entropyScore": round(entropy("CRANE", WORDS.answers), 4),
            "informationBits": round(math.log2(len(WORDS.answers) / len(left)), 4),
            "wordsLeft": len(left),
        }
    ]


def test_a_limit_cuts_the_lists_but_not_the_count(ask):
    whole, cut = ask("CRANE=-----"), ask("crane=-----", limit=3)

    assert list(cut["entropyScores"]) == list(whole["entropyScores"])[:3]
    assert (cut["candidates"], cut["wordsLeft"]) == (whole["candidates"][:3], whole["wordsLeft"])


def test_a_letter_that_is_grey_and_coloured_is_capped_not_ruled_out(ask):
    candidates = ask(*played("ABIDE", "SPEED"))["candidates"]

    assert "ABIDE" in candidates
    assert {word.count("E") for word in candidates} == {1}


def test_words_that_differ_in_one_letter_get_a_guess_that_tests_several(ask):
    advice = ask("LIGHT=-GGGG", probes=True, limit=1, bestGuess=True)
    firsts = {word[0] for word in ask("LIGHT=-GGGG")["candidates"]}

    assert advice["bestGuess"]["exact"]
    for word in [*advice["entropyScores"], advice["bestGuess"]["word"]]:
        assert len(firsts & set(word)) >= 3


def test_strict_advice_keeps_every_clue(ask):
    advice = ask("LIGHT=-GGGG", probes=True, strict=True, bestGuess=True)

    assert {word[1:] for word in [*advice["entropyScores"], advice["bestGuess"]["word"]]} == {
        "IGHT"
    }


def test_when_no_common_word_fits_it_widens_and_says_so(ask):
    advice = ask(*played("ZAXES", "TAXES", "FAZED"))

    assert advice["widened"]
    assert "ZAXES" in advice["candidates"]


def test_a_won_game_needs_no_best_guess(ask):
    advice = ask("CRANE=GGGGG", bestGuess=True, probes=True)

    assert (advice["solved"], advice["bestGuess"]) == (True, None)
    assert advice["entropyScores"] == {"CRANE": 0}


def test_the_split_groups_the_words_left_by_their_marks(ask):
    advice = ask("CRANE=-Y--G", split="moist")

    sizes = Counter(mark("MOIST", word) for word in advice["candidates"])
    groups = advice["split"]["groups"]
    assert [group["size"] for group in groups] == sorted(sizes.values(), reverse=True)
    for group in groups:
        assert row(played(group["examples"][0], "MOIST")[0])["correctness"] == group["correctness"]


def test_with_one_false_row_the_answer_stays_and_the_row_is_named(ask):
    rows = ["CRANE=GGGG-", *played("MOIST", "HOIST", "DUMPY", "MOUSE")]
    ask(*rows, status=422)

    advice = ask(*rows, oneFalseRow=True, bestGuess=True)

    assert advice["candidates"] == fitting(WORDS.answers, rows, false_rows=1) == ["MOIST"]
    assert (advice["falseRow"], advice["bestGuess"]["word"]) == (1, "MOIST")
    gained = sum(each["informationBits"] for each in advice["information"])
    assert gained == pytest.approx(math.log2(len(WORDS.answers)), abs=1e-3)


def test_the_length_follows_the_first_row(ask):
    assert "PLANETS" not in ask(*played("KITCHEN", "PLANETS"))["candidates"]
    assert "KITCHEN" in ask(*played("KITCHEN", "PLANETS"))["candidates"]


def test_an_uploaded_list_in_another_alphabet_works(serve, ask):
    token = serve.http.post("/api/players").json()["token"]
    uploaded = serve.http.post(
        "/api/word-lists", content="кот кит рот дом", headers={"Authorization": f"Bearer {token}"}
    )

    assert ask("кот=-GG", list=uploaded.json()["list"]["id"])["candidates"] == ["РОТ"]


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (["CRANE=-----", "CAT=---"], {}, "row 2: 'CAT' has 3 letters, not 5"),
        (["CRAN=-----"], {}, "row 1: 'CRAN' has 4 letters, not 5"),
        (["CRANE=----"], {}, "row 1: 'CRANE' has 5 letters but 4 marks"),
        (["CRANE=----X"], {}, "row 1: 'X' is not a mark"),
        (["CRANE=-----", "QQQQQ=-----"], {}, "row 2: 'QQQQQ' is not in the word list"),
        (["CRANE=-----"] * 21, {}, "row 21: too many rows"),
        (
            ["CRANE=G----", "MOIST=-----", "CLAMP=-----"],
            {},
            "row 1 (CRANE=G----) and row 3 (CLAMP=-----) contradict each other",
        ),
        (["CRANE=GGGGG", "MOIST=GGGGG"], {"oneFalseRow": True}, "even if one row is false"),
        ([], {"split": "QQQQQ"}, "split: 'QQQQQ' is not a word"),
        ([], {"length": 32}, "no answers of 32 letters"),
        ([], {"limit": -1}, "limit: "),
    ],
)
def test_bad_input_is_told_the_row_and_the_cause(ask, rows, options, message):
    assert message in ask(*rows, status=422, **options)["detail"]


def test_an_unknown_list_is_not_found(ask):
    assert ask(list="klingon", status=404)["code"] == "not_found"


def test_half_a_surrogate_pair_is_refused(serve):
    body = r'{"guesses": [{"guess": "CRAN\ud800", "correctness": []}]}'
    response = serve.http.post(
        "/api/entropy-scores", content=body, headers={"Content-Type": "application/json"}
    )

    assert response.status_code == 422
