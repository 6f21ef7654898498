"""The one reader of a cell, whatever format it came from."""

import re
from collections.abc import Iterator
from itertools import islice

from wordhall_words.importing.cues import QUOTES, SEPARATORS, is_word, tokens
from wordhall_words.importing.report import Entry

BRACKETS = r"\([^()]{0,300}\)|\[[^\[\]]{0,300}\]"
ARTICLE = re.compile(
    r"(?:(?:an?|the|to|el|la|los|las|un|una|unos|unas|le|les|une|des|du|de la|se|der|die|das|eine?)"
    r"(?:/\w{2,3})?\s+|(?:de )?[ls]['’] ?)(?=\w)",
    re.IGNORECASE,
)
_ITEM = re.compile(rf"(?:[^{SEPARATORS}\t(\[]++|{BRACKETS}|[(\[])++")
_NOTE = re.compile(BRACKETS)
_ENDING = re.compile(r"(\w++)\(-?([^\W\d]{1,8})\)(\w*)")
_PADDING = f" \xa0\u3000{QUOTES}"
_LONGEST = 400
# Fewer words in brackets are grammar, as in `prêter (qch à qqn)`.
_SHORTEST_MEANING = 4


def read_cell(cell: Entry, keep_articles: bool = False) -> Iterator[Entry]:
    """Its words. What is no word, such as a phrase, comes whole, to be reported."""
    for item in items(cell.text):
        notes = (note[1:-1] for note in _NOTE.findall(item[:_LONGEST]))
        meaning = next((note for note in notes if len(tokens(note)) >= _SHORTEST_MEANING), "")
        if keep_articles and ARTICLE.match(item):
            yield Entry(cell.line, _NOTE.sub("", item).strip(_PADDING), cell.meaning or meaning)
            continue
        for form in _forms(item) or [item]:
            yield Entry(cell.line, form, cell.meaning or meaning)


def items(text: str) -> Iterator[str]:
    """What stands between the commas and the like, without its quotes."""
    return filter(None, (found[0].strip(_PADDING) for found in _ITEM.finditer(text)))


def word_in(text: str) -> str:
    """The word of a cell that has one entry, if that is a word."""
    found = list(islice(items(text[:_LONGEST]), 2))
    return next(iter(_forms(found[0])), "") if len(found) == 1 else ""


def _forms(item: str) -> list[str]:
    """`un renard`, `prêter [qch]`, `brave(ly)` and `mouse/mice`. A phrase has none."""
    if item.isalpha() or len(item) > _LONGEST:
        return [item] if item.isalpha() else []
    bare = _NOTE.sub("", _ENDING.sub(r"\1\3/\1\2\3", item)).strip(_PADDING).removesuffix(".")
    forms = [_without_article(each.strip()) for each in _without_article(bare).split("/")]
    return [form.strip(_PADDING) for form in forms] if all(map(is_word, forms)) else []


def _without_article(text: str) -> str:
    return text[found.end() :] if (found := ARTICLE.match(text)) else text
