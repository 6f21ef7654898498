import gzip
import re

from hypothesis import given
from hypothesis import strategies as st

from wordhall_words.english import english
from wordhall_words.front_coding import front_code


def decode(text):
    word = ""
    return [word := word[: int(shared)] + rest for shared, rest in re.findall(r"(\d)(\D+)", text)]


def test_each_word_says_how_much_it_shares_with_the_one_before():
    assert front_code({"COT", "CATS", "CAT"}) == "0CAT3S1OT"


@given(st.sets(st.text("AÑ", min_size=1, max_size=14)))
def test_any_list_comes_back_whole(words):
    assert decode(front_code(words)) == sorted(words)


def test_all_of_english_is_under_600_kb_compressed():
    assert len(gzip.compress(front_code(english().valid).encode(), 6)) < 600_000
