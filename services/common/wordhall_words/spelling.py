"""The one spelling in which words are stored and compared."""

import unicodedata

# Shapes of plain letters that PDFs (ﬁ) and East Asian keyboards (Ａ) produce.
_PLAIN_FORMS = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0xFB00, 0xFB07), *range(0xFF21, 0xFF3B), *range(0xFF41, 0xFF5B))
}
# Far longer than any word. Composing a long run of accents takes quadratic time.
_LONGEST_COMPOSED = 256


def normalize(word: str) -> str:
    """Composed and in upper case, with one character for each letter: straße is STRAẞE."""
    if word.isascii() or len(word) > _LONGEST_COMPOSED:
        return word.strip().upper()
    composed = unicodedata.normalize("NFC", word.strip().translate(_PLAIN_FORMS))
    upper = composed.upper()
    if len(upper) != len(composed):
        upper = "".join(map(_upper, composed))
    return unicodedata.normalize("NFC", upper)


def _upper(letter: str) -> str:
    upper = "ẞ" if letter == "ß" else letter.upper()
    return upper if len(upper) == 1 else letter
