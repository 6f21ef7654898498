import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhall_words.spelling import normalize

words = st.text("abiszAZñÑäÄéçßẞøłжЖёйσςΣ", min_size=1)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" crane\n", "CRANE"),
        ("nin\u0303o", "NIÑO"),
        ("straße", "STRAẞE"),
        ("STRAẞE", "STRAẞE"),
        ("ёжик", "ЁЖИК"),
        ("λόγος", "ΛΌΓΟΣ"),
        ("ﬁnal", "FINAL"),
        ("ｃａｔ", "CAT"),
    ],
)
def test_a_word_has_one_stored_spelling(typed, stored):
    assert normalize(typed) == stored


@given(words)
def test_each_letter_stays_one_tile(word):
    assert len(normalize(word)) == len(word)


@given(words)
def test_case_and_composition_make_no_difference(word):
    assert normalize(word.lower()) == normalize(word)
    assert normalize(unicodedata.normalize("NFD", word)) == normalize(word)


@given(st.text(st.characters(categories=["L"])))
def test_a_stored_spelling_is_stored_as_it_is(text):
    assert normalize(normalize(text)) == normalize(text)
