"""Words as an organiser sees them before setting them: as typed, and with their clues."""

import re
from collections.abc import Iterable
from itertools import islice

from wordhall.dictionary.v1 import dictionary_pb2 as pb
from wordhall_chassis.errors import UserError
from wordhall_words.importing.cues import HEADING
from wordhall_words.importing.reader import read_entries
from wordhall_words.importing.report import LONGEST_MEANING, Choices, Report, excerpt
from wordhall_words.importing.screening import likely_language
from wordhall_words.languages import LANGUAGES, Language
from wordhall_words.lists import MOST_HOMEWORK_WORDS, too_much_for_homework
from wordhall_words.meanings import meanings_of
from wordhall_words.spelling import Spelling, as_typed

_SHORTEST_LISTED = 3
_UNACCENTED = Spelling(ignore_accents=True, own_letters="Ñ")


def entries_in_file(content: bytes, choices: Choices, keep_articles: bool) -> pb.HomeworkEntries:
    report = Report(choices)
    found = {
        each.text: each.meaning
        for each in islice(read_entries(content, report, keep_articles), 2 * MOST_HOMEWORK_WORDS)
        if any(map(str.isalpha, as_typed(each.text))) and not HEADING.fullmatch(each.text)
    }
    if len(found) > MOST_HOMEWORK_WORDS:
        raise too_much_for_homework()
    if not found:
        raise UserError("The list holds no words", reason="list_empty")
    # No list of ours has `to` or `Wednesday`, and the English one has `café` only as `cafe`.
    plain = [each for each in found if each.isalpha() and len(each) >= _SHORTEST_LISTED]
    telling = map(_UNACCENTED.spell, list(filter(str.islower, plain)) or plain)
    report.words = dict.fromkeys(telling, 0)
    language = LANGUAGES.get(choices.language) or likely_language(report)
    return with_clues(found.items(), language)


def with_clues(words: Iterable[tuple[str, str]], language: Language | None) -> pb.HomeworkEntries:
    """A list's own text is the sentence if it has the word in it, and otherwise the clue."""
    reply = pb.HomeworkEntries(language=language.code if language else "")
    for typed, text in words:
        word, own = as_typed(typed), excerpt(text, LONGEST_MEANING - 1)
        is_sentence = re.search(rf"(?i)(?<!\w){re.escape(word)}(?!\w)", own.replace("’", "'"))
        ours = meanings_of(language, language.spelling.spell(word)).texts if language else []
        clue = own if own and not is_sentence else next(iter(ours), "")
        reply.words.add(word=word, clue=clue, sentence=own if is_sentence else "")
    return reply
