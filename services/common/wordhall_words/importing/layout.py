"""Tells the words of a file from what stands around them: titles, headers and other columns."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from wordhall_words.importing.decoding import lines_of
from wordhall_words.importing.report import Report, excerpt

SEPARATORS = ",;，；、"
QUOTES = "\"'“”„‘’«»"

_EDGE = rf"[^\s{SEPARATORS}{QUOTES}]"
_ENTRY = re.compile(rf"{_EDGE}(?:[^\s{SEPARATORS}]*{_EDGE})?")
_COMMENT = re.compile(rf"[\s{QUOTES}]*(#|//|sep=)")
_CELL_BREAK = re.compile(f"[{SEPARATORS}\t]")
_HEADINGS = re.compile(
    r"(word ?list|words?|vocabulary|spellings?|palabras?|mots?|wort|wörter|слов[оа]|parol[ae]"
    r"|palavras?|woord(en)?)",
    re.IGNORECASE,
)
# As likely to be a list's first word as its header.
_COLUMN_NAMES = {"answer", "answers", "entry", "guess", "guesses", "name", "term", "terms", "text"}
_MOST_TITLE_LINES = 5
_MOST_LINES_IN_A_CELL = 20
_SAMPLE = 200


class Line(NamedTuple):
    number: int
    text: str


def entries(text: str, most: int | None = None) -> list[str]:
    """What stands between the separators, without the quotes around it."""
    if most is None:
        return _ENTRY.findall(text)
    return [match[0] for match in islice(_ENTRY.finditer(text), most)]


def body(text: str, report: Report) -> list[Line]:
    """The lines that hold words. What is left out goes in the report."""
    lines = []
    for number, line in enumerate(lines_of(text), start=1):
        if not _ENTRY.search(line):
            continue
        if _COMMENT.match(line):
            report.skip(number, line.strip(), "is a comment")
        else:
            lines.append(Line(number, line))
    column = _word_column(lines, report)
    lines = _without_titles(lines, report) if column is None else column
    _note_phrases(lines, report)
    return lines


def _word_column(lines: list[Line], report: Report) -> list[Line] | None:
    """In a table of several columns, one of them headed "word" or the like, that column."""
    for index, header in enumerate(lines[: _MOST_TITLE_LINES + 1]):
        delimiter = max(",;\t", key=header.text.count)
        names = _row(header, delimiter)
        column = next((i for i, name in enumerate(names) if _HEADINGS.fullmatch(name)), None)
        if column is None or sum(map(bool, names)) < 2 or header is lines[-1]:
            continue
        rows = list(_whole_rows(lines[index + 1 :], delimiter, len(names)))
        sample = [_row(line, delimiter) for line in rows[:_SAMPLE]]
        if sum(len(row) == len(names) for row in sample) * 2 <= len(sample):
            continue
        for title in lines[:index]:
            report.skip(title.number, title.text.strip(), "is a title")
        report.skip(header.number, header.text.strip(), "is a header")
        report.notes.append(f"This is a table: only the column {names[column]!r} was read")
        return _cells(rows, delimiter, column, report)
    return None


def _whole_rows(lines: list[Line], delimiter: str, width: int) -> Iterator[Line]:
    """A quoted cell may hold line breaks. A stray quote must not swallow the rows below it."""
    unpaired = (index for index, line in enumerate(lines) if line.text.count('"') % 2)
    done = 0
    for first, last in pairwise(unpaired):
        if first >= done and last - first < _MOST_LINES_IN_A_CELL:
            text = " ".join(line.text for line in lines[first : last + 1])
            if _is_row(text, delimiter, width):
                yield from lines[done:first]
                yield Line(lines[first].number, text)
                done = last + 1
    yield from lines[done:]


def _is_row(text: str, delimiter: str, width: int) -> bool:
    try:
        reader = csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True)
        return len(next(reader)) == width
    except csv.Error:
        return False


def _cells(rows: list[Line], delimiter: str, column: int, report: Report) -> list[Line]:
    cells = []
    for line in rows:
        cell = "".join(_row(line, delimiter)[column : column + 1])
        if not cell:
            report.skip(line.number, line.text.strip(), "has an empty cell for its word")
        elif line is rows[-1] and cell.lower() == "total":
            report.skip(line.number, line.text.strip(), "is the table's total")
        else:
            cells.append(Line(line.number, cell))
    return cells


def _row(line: Line, delimiter: str) -> list[str]:
    text = line.text[: csv.field_size_limit()]
    cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _without_titles(lines: list[Line], report: Report) -> list[Line]:
    # The lowest title decides: whatever stands above a title or a header is a title too.
    for index in reversed(range(min(_MOST_TITLE_LINES, len(lines) - 1))):
        above, line, below = lines[:index], lines[index], lines[index + 1 : index + _SAMPLE]
        if _is_title(line, below) and all(_may_stand_above_title(each) for each in above):
            for title in (*above, line):
                report.skip(title.number, title.text.strip(), "is a title or a header")
            return lines[index + 1 :]
    if lines and _may_be_title(lines[0], lines[1:_SAMPLE]):
        report.notes.append(
            f"Line {lines[0].number}, {excerpt(lines[0].text.strip())!r}, was read as part of the"
            " list: if it is a title, put # before it"
        )
    return lines


def _is_title(line: Line, below: list[Line]) -> bool:
    own = entries(line.text, _SAMPLE)
    if own[-1].endswith(":"):
        return True
    lengths = {len(entry) for each in below for entry in entries(each.text, _SAMPLE)}
    fits_below = len(lengths) == 1 and lengths == set(map(len, own))
    if _HEADINGS.fullmatch(" ".join(own)):
        return not fits_below or _stands_out(line, below)
    if not _has_phrase(line) or fits_below:
        return False
    names_a_list = any(_HEADINGS.fullmatch(entry) for entry in own)
    if sum(map(_has_phrase, below)) * 4 > len(below):
        return names_a_list and _stands_out(line, below)
    return names_a_list or _stands_out(line, below) or not "".join(own).isalpha()


def _may_be_title(line: Line, below: list[Line]) -> bool:
    first, *rest = (entries(each.text, 1)[0].lower() for each in (line, *below))
    if _HEADINGS.fullmatch(first) or first in _COLUMN_NAMES:
        return True
    alone_out_of_order = len(rest) > 4 and rest == sorted(rest) and first > rest[0]
    return alone_out_of_order or (len(below) > 1 and _stands_out(line, below))


def _may_stand_above_title(line: Line) -> bool:
    return _has_phrase(line) or not "".join(entries(line.text)).isalpha()


def _stands_out(line: Line, below: list[Line]) -> bool:
    """It alone has a gap under it, or it alone is capitalised."""
    gaps = [b.number - a.number > 1 for a, b in zip([line, *below], below, strict=False)]
    capitals = [entries(each.text, 1)[0][0].isupper() for each in (line, *below)]
    return any(signs[0] and not any(signs[1:]) for signs in (gaps, capitals))


def _has_phrase(line: Line) -> bool:
    return any(len(entries(cell, 2)) > 1 for cell in _CELL_BREAK.split(line.text, maxsplit=_SAMPLE))


def _note_phrases(lines: list[Line], report: Report) -> None:
    """Among single words, "ice cream" may not have been meant as two."""
    phrases = [line for line in lines if " " in line.text.strip() and _has_phrase(line)]
    if phrases and len(phrases) * 2 < len(lines):
        first = phrases[0]
        others = f", and so were {len(phrases) - 1:,} more like it" if len(phrases) > 1 else ""
        report.notes.append(
            f"Line {first.number}, {excerpt(first.text.strip())!r}, was split at its spaces{others}"
        )
