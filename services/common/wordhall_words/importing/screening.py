"""The family filter, applied to a list that will be played on the server."""

from wordhall_chassis.errors import UserError
from wordhall_words.english import english
from wordhall_words.family import is_rude, is_slur
from wordhall_words.importing.report import Report
from wordhall_words.lists import WordList, custom_list


def screen(report: Report, *, answers_only: bool = False) -> WordList:
    """The list without its slurs, and with its rude words flagged. The report is told of both.

    The filter knows English only, so a list in another language is left alone: NEGRO is Spanish
    for black, and FART Swedish for speed. A list of answers for English is always screened.
    """
    flagged = frozenset(filter(is_rude, report.words))
    if not flagged or not (answers_only or _is_english(report)):
        return custom_list(report.words)
    slurs = frozenset(filter(is_slur, flagged))
    for slur in slurs:
        report.skip(report.words.pop(slur), slur, "is a slur")
    report.skipped.sort(key=lambda skipped: (skipped.line, skipped.text))
    rude = flagged - slurs
    if len(rude) == len(report.words):
        raise UserError("The family filter leaves no word of this list that could be dealt")
    if rude:
        line = min(report.words[word] for word in rude)
        report.notes.append(
            f"Rude words are valid guesses but are never dealt: {len(rude):,},"
            f" the first on line {line}"
        )
    return custom_list(report.words, rude)


def _is_english(report: Report) -> bool:
    valid = english().valid
    known = sum(word in valid or is_slur(word) for word in report.words)
    return known * 4 >= len(report.words) * 3
