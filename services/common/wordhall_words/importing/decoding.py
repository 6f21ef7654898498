"""From a file's bytes to its text."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain

from wordhall_chassis.errors import UserError

WINDOWS_1252 = "Windows-1252"

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
_NOT_TEXT = {
    b"PK\x03\x04": "an Excel, Word or zip file",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text (RTF) file",
    b"\x1f\x8b": "a gzip file",
}
_SAVE_AGAIN = "save it as UTF-8 text or CSV"
# A word with a Latin, Greek or Cyrillic letter beyond ASCII, and no byte that failed to decode.
_UTF8_WORD = re.compile(r"(?<!\S)(?=[^\s\ufffd]*+(?!\S))\S*?[\xc0-\u017f\u0380-\u047f]")
# No western language has such a run, but every Cyrillic or Greek code page reads as one.
_ACCENTED_RUN = re.compile(rb"[\xc0-\xff]{4}")


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of the encoding that it was in."""
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise UserError(f"This is {kind}, not plain text: {_SAVE_AGAIN}")
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    encoding = encoding or _unmarked_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = _line_after(data[: error.start].decode(encoding, "replace"))
        raise UserError(f"Line {line} is not {encoding} like the rest: {_SAVE_AGAIN}") from None
    if "\0" in text:
        raise UserError(f"This is not plain text, or it is UTF-16 with no BOM: {_SAVE_AGAIN}")
    return text, encoding


def lines_of(text: str) -> Iterator[str]:
    """`str.splitlines`, one at a time: a file may have millions."""
    return chain.from_iterable(map(str.splitlines, io.StringIO(text, newline="")))


def _unmarked_encoding(data: bytes) -> str:
    try:
        data.decode()
    except UnicodeDecodeError:
        if b"\0" in data:
            return "Latin-1"  # Takes any bytes, so that the refusal names the real cause.
        if _UTF8_WORD.search(data.decode(errors="replace")):
            return "UTF-8"  # Pasted together from two encodings, which the refusal will say.
        if run := _ACCENTED_RUN.search(data):
            line = _line_after(data[: run.start()].decode("ascii", "replace"))
            raise UserError(
                f"Line {line} is in an encoding other than UTF-8, UTF-16 or Windows-1252: "
                + _SAVE_AGAIN
            ) from None
        return WINDOWS_1252
    return "UTF-8"


def _line_after(text: str) -> int:
    return sum(1 for _ in lines_of(text + "."))
