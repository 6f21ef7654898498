"""From a file's bytes to its words."""

import re
import unicodedata

from wordhall_chassis.errors import UserError
from wordhall_words.importing import layout
from wordhall_words.importing.decoding import WINDOWS_1252, decode
from wordhall_words.importing.report import MAX_BYTES, MAX_LETTERS, MAX_WORDS, Report
from wordhall_words.spelling import normalize

# Soft hyphens, zero-width and direction marks, stray BOMs and DOS's end-of-file mark.
_INVISIBLE = re.compile("[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# UTF-8 that was opened as Windows-1252 and saved again: ú has become Ãº.
_GARBLED = re.compile("[ÃÅ][\xa0-\xbfƒˆŠŒŽšœžŸ]")
_TOO_LONG = f"has more than {MAX_LETTERS} letters"


def import_words(data: bytes) -> Report:
    """Raises UserError for a file that is past a limit, is not text, or holds no word."""
    if len(data) > MAX_BYTES:
        raise UserError(f"A word list may be at most {MAX_BYTES // 2**20} MB")
    text, encoding = decode(data)
    text = _INVISIBLE.sub("", text)
    if len(layout.entries(text, MAX_WORDS + 1)) > MAX_WORDS:
        raise UserError(f"A word list may hold at most {MAX_WORDS:,} words")

    report = Report(encoding)
    for number, line in layout.body(text, report):
        for entry in layout.entries(line):
            _take(entry, number, report)
    report.skipped.sort(key=lambda skipped: skipped.line)
    if not report.words:
        cause = f": {report.skipped[0]}" if report.skipped else ""
        raise UserError(f"The list holds no words{cause}")
    _note_spellings(text, report)
    return report


def _take(entry: str, line: int, report: Report) -> None:
    if len(word := normalize(entry)) > MAX_LETTERS:
        report.skip(line, entry, _TOO_LONG)
    elif not entry.isascii() and _GARBLED.search(entry):
        report.skip(line, entry, "has accents that were garbled by an earlier save")
    elif not word.isalpha():
        report.skip(line, entry, _why_not_a_word(word))
    elif word in report.words:
        report.duplicates += 1
    else:
        report.words[word] = line


def _why_not_a_word(entry: str) -> str:
    stray = next(character for character in entry if not character.isalpha())
    if unicodedata.category(stray).startswith("M"):
        return "has a mark that does not join its letter to fill one tile"
    return f"has {stray!r}, which is not a letter"


def _note_spellings(text: str, report: Report) -> None:
    if report.encoding == WINDOWS_1252 and (
        accented := next((word for word in report.words if not word.isascii()), None)
    ):
        report.notes.append(
            f"The file was read as {WINDOWS_1252}, which gives {accented} on line"
            f" {report.words[accented]}: if that is wrong, save it as UTF-8"
        )
    if "ı" in text and "i" in text:
        report.notes.append("Both i and ı became I: to keep them apart, use capitals (İ and I)")
