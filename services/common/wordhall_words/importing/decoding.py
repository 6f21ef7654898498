"""From a file's bytes to its text."""

import codecs
import re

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
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5\xce-\xd1][\x80-\xbf]")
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
        line = len((data[: error.start].decode(encoding, "replace") + ".").splitlines())
        raise UserError(f"Line {line} is not {encoding} like the rest: {_SAVE_AGAIN}") from None
    if "\0" in text:
        raise UserError(f"This is not plain text, or it is UTF-16 with no BOM: {_SAVE_AGAIN}")
    return text, encoding


def _unmarked_encoding(data: bytes) -> str:
    try:
        data.decode()
    except UnicodeDecodeError:
        if b"\0" in data:
            return "Latin-1"  # Takes any bytes, so that the refusal names the real cause.
        if _UTF8_LETTER.search(data) and _UTF8_LETTER.search(_valid_utf8_words(data)):
            return "UTF-8"
        if run := _ACCENTED_RUN.search(data):
            line = len(data[: run.end()].splitlines())
            raise UserError(
                f"Line {line} is in an encoding other than UTF-8, UTF-16 or Windows-1252: "
                + _SAVE_AGAIN
            ) from None
        return WINDOWS_1252
    return "UTF-8"


def _valid_utf8_words(data: bytes) -> bytes:
    """In a file pasted together from two encodings, the part that is UTF-8."""
    words = data.decode(errors="replace").split()
    return " ".join(word for word in words if "\ufffd" not in word).encode()
