"""The one spelling in which words are stored and compared."""

import unicodedata


def normalize(word: str) -> str:
    """Composed and in upper case, with one character for each letter."""
    if word.isascii():
        return word.strip().upper()
    return "".join(map(_upper, unicodedata.normalize("NFC", word.strip())))


def _upper(letter: str) -> str:
    upper = letter.upper()
    return upper if len(upper) == 1 else letter
