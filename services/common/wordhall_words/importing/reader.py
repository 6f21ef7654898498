"""From a file's bytes to its words."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from wordhall_chassis.errors import UserError
from wordhall_words.importing.cells import read_cell
from wordhall_words.importing.cues import HEADING, SAMPLE, share
from wordhall_words.importing.report import (
    ALL_COLUMNS,
    LONGEST_MEANING,
    MAX_BYTES,
    MAX_LETTERS,
    MAX_WORDS,
    Choices,
    Entry,
    Report,
    excerpt,
    too_many_words,
)
from wordhall_words.importing.spreadsheets import XLS, ZIP, read_workbook
from wordhall_words.importing.structured import read_structured
from wordhall_words.importing.text import read_text
from wordhall_words.languages import LANGUAGES
from wordhall_words.spelling import Spelling

# Soft hyphens, zero-width and direction marks, stray BOMs and DOS's end-of-file mark.
_INVISIBLE = re.compile("[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# UTF-8 that was opened as Windows-1252 and saved again (ú has become Ãº), or a byte that was lost.
_GARBLED = re.compile("[ÃÅ][\xa0-\xbfƒˆŠŒŽšœžŸ]|\ufffd")
_MARKUP = re.compile(r"\s*(\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)
# chardet heeds not even a byte order mark, unless its encoding is included.
_UNICODE = ["ascii", "utf-8", "utf-8-sig"]
_UNICODE += [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
_LANGUAGE_CODE = re.compile("[a-z]{2,3}")
_TURKISH_LETTER = re.compile("[ıİ]")
_HEBREW_LETTER = re.compile("[א-ת]")
_TURKISH = Spelling(own_letters="ÇĞİÖŞÜ", dotless_i=True)


def import_words(data: bytes, choices: Choices | None = None) -> Report:
    """Raises UserError for a file that is past a limit, is in no known format, or holds no word."""
    if len(data) > MAX_BYTES:
        megabytes = MAX_BYTES // 2**20
        message = f"A word list may be at most {megabytes} MB"
        raise UserError(message, reason="list_too_large", megabytes=megabytes)
    report = Report(choices or Choices())
    entries = read_entries(data, report)
    first = list(islice(entries, SAMPLE))
    _choose_spelling(first, report)
    for count, entry in enumerate(chain(first, entries)):
        if count == MAX_WORDS:
            raise too_many_words()
        _take(entry, report)
    report.skipped.sort(key=lambda skipped: skipped.line)
    if not report.words:
        cause = f": {report.skipped[0]}" if report.skipped else ""
        raise UserError(f"The list holds no words{cause}", reason="list_empty")
    if report.choices.column not in ("", "1", ALL_COLUMNS) and not report.columns:
        raise UserError("This file has no columns to choose from", reason="no_columns")
    if report.unread:
        report.note("unread", text=", ".join(report.unread))
    _note_encoding(report)
    return report


def read_entries(data: bytes, report: Report, keep_articles: bool = False) -> Iterator[Entry]:
    """As they were typed, with those that can't be played, such as `ice cream`."""
    for cell in _cells(data, report):
        if cell.text.isalpha():
            yield cell
        else:
            yield from read_cell(cell, keep_articles)


def _cells(data: bytes, report: Report) -> Iterator[Entry]:
    if data.startswith((ZIP, XLS)):
        return read_workbook(data, report)
    import chardet  # Slow to load, and most processes read no file.

    language = LANGUAGES.get(report.choices.language)
    likely = language and language.encodings
    found = chardet.detect(
        data,
        # An era would rule out some that a language may name.
        encoding_era=chardet.EncodingEra.ALL if likely else chardet.EncodingEra.MODERN_WEB,
        include_encodings=(*_UNICODE, *likely) if likely else None,
        max_bytes=MAX_BYTES,
    )
    text = data.decode(found["encoding"], "replace") if found["encoding"] else None
    if text is None or _MARKUP.match(text):
        raise UserError(
            "This is not plain text, CSV, JSON or a spreadsheet: save it as one of those",
            reason="list_not_text",
        )
    name = str(found["encoding"]).replace("utf", "UTF")
    report.encoding = "UTF-8" if name in ("ascii", "UTF-8-SIG") else name
    text = _INVISIBLE.sub("", text)
    return read_structured(text, report) or read_text(text, report)


def _choose_spelling(sample: list[Entry], report: Report) -> None:
    language = report.choices.language
    if language and not _LANGUAGE_CODE.fullmatch(language):
        message = f"{excerpt(language)!r} is not a language's code, such as es or tr"
        raise UserError(message, reason="bad_language_code")
    if not language and share(_TURKISH_LETTER.search(entry.text) for entry in sample) > 0.05:
        language = "tr"
    usual = LANGUAGES[language].spelling if language in LANGUAGES else Spelling()
    usual = _TURKISH if language in ("tr", "az") else usual
    # Answers must be spelled as the guesses that the language supplies are.
    choices = report.choices
    ignore_accents = choices.ignore_accents or (choices.answers_only and usual.ignore_accents)
    report.choices = replace(choices, language=language, ignore_accents=ignore_accents)
    report.spelling = Spelling(
        ignore_accents,
        own_letters=usual.own_letters if ignore_accents else "",
        dotless_i=usual.dotless_i,
        join_finals=any(_HEBREW_LETTER.search(entry.text) for entry in sample),
    )


def _take(entry: Entry, report: Report) -> None:
    line, text, meaning = entry
    word = report.spelling.spell(text)
    if not text.isascii() and _GARBLED.search(text):
        report.skip(line, text, "garbled")
    elif not word.isalpha():
        report.skip(line, text, *_why_not_a_word(word), meaning=meaning)
    elif len(word) > MAX_LETTERS:
        report.skip(line, text, "too_long")
    else:
        if word in report.words:
            report.duplicates += 1
        else:
            report.words[word] = line
            if (
                report.spelling.changes_letters
                and (written := report.spelling.written(text)) != word
            ):
                report.written[word] = written
        if any(map(str.isalpha, meaning)):
            report.meanings.setdefault(word, excerpt(meaning, LONGEST_MEANING))


def _why_not_a_word(word: str) -> tuple[str, str]:
    stray = next((character for character in word if not character.isalpha()), "")
    if HEADING.fullmatch(word):
        return "title", ""
    if stray.isspace():
        return "phrase", ""
    if not stray or unicodedata.category(stray).startswith("M"):
        return "loose_mark", ""
    return "not_a_letter", stray if stray.isprintable() else "\ufffd"


def _note_encoding(report: Report) -> None:
    """Any encoding but Unicode's own is a guess."""
    if not report.encoding.startswith("UTF"):
        word = next((word for word in report.words if not report.as_written(word).isascii()), None)
        if word:
            line, written = report.words[word], report.as_written(word)
            report.note("encoding", encoding=report.encoding, word=written, line=line)
