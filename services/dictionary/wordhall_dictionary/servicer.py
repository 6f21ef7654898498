"""The gRPC face of the library."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import asdict

from google.protobuf.empty_pb2 import Empty

from wordhall.api.v1.api_pb2 import Requester
from wordhall.dictionary.v1 import dictionary_pb2 as pb
from wordhall_dictionary.entries import Summary
from wordhall_dictionary.homework import entries_in_file, with_clues
from wordhall_dictionary.library import Library
from wordhall_dictionary.reports import choices_from
from wordhall_dictionary.uploads import Uploads
from wordhall_words.languages import DEFAULT_LANGUAGE, LANGUAGES, Language
from wordhall_words.lists import (
    ENGLISH,
    MOST_HOMEWORK_WORDS,
    SPELLING_LENGTHS,
    too_much_for_homework,
)
from wordhall_words.meanings import Meanings, meanings_of

_MOST_NAMED = 30


class DictionaryServicer:
    def __init__(self, library: Library, uploads: Uploads) -> None:
        self._library = library
        self._uploads = uploads

    async def ListWordLists(self, request: Empty, who: Requester) -> pb.InstalledLists:
        return pb.InstalledLists(lists=map(_summary, await self._library.installed()))

    async def GetWordList(self, request: pb.ListReference, who: Requester) -> pb.WordListSummary:
        summary = await self._library.describe(request.reference)
        await self._library.check_not_removed(summary)
        return _summary(summary)

    async def GetLeftOut(self, request: pb.ListReference, who: Requester) -> pb.LeftOut:
        summary, words = await self._library.open(request.reference), list[str]()
        for count in summary.lengths:
            if count.answers and count.length not in SPELLING_LENGTHS and len(words) < _MOST_NAMED:
                async for piece in self._library.pieces(summary, count.length):
                    words += piece.answers.split()
        return pb.LeftOut(words=words[:_MOST_NAMED])

    async def ListStopped(self, request: pb.ListReference, who: Requester) -> pb.LeftOut:
        return pb.LeftOut(words=await self._library.stopped(request.reference))

    async def GetWords(
        self, request: pb.GetWordsRequest, who: Requester
    ) -> AsyncIterator[pb.GetWordsResponse]:
        summary = await self._library.open(request.reference)
        yield pb.GetWordsResponse(
            id=summary.id,
            custom=summary.custom,
            language=summary.language,
            spelling=pb.Spelling(**asdict(summary.spelling)),
        )
        async for piece in self._library.pieces(summary, request.length):
            yield pb.GetWordsResponse(id=summary.id, custom=summary.custom, **piece._asdict())

    async def LookUpWord(self, request: pb.WordQuery, who: Requester) -> pb.WordEntry:
        summary = await self._library.open(request.reference or ENGLISH)
        word = summary.spelling.spell(request.word)
        gloss = await self._library.gloss(summary, word)
        language = _language_of(summary)
        ours = await asyncio.to_thread(meanings_of, language, word) if language else Meanings([])
        return pb.WordEntry(
            word=word,
            written=gloss.written or word,
            meanings=[gloss.meaning, *ours.texts] if gloss.meaning else ours.texts,
            base="" if gloss.meaning else ours.base,
        )

    async def UploadWordFile(self, request: pb.WordFile, who: Requester) -> pb.Upload:
        summary, report = await self._uploads.accept(
            who.player,
            request.content,
            request.name,
            choices_from(request.choices, request.answers_only),
            keep_name=request.keep_name,
        )
        return pb.Upload(list=_summary(summary), report=report)

    async def GetHomeworkEntries(
        self, request: pb.ListReference, who: Requester
    ) -> pb.HomeworkEntries:
        summary = await self._library.open(request.reference)
        await self._library.check_not_removed(summary)
        if sum(each.answers for each in summary.lengths) > MOST_HOMEWORK_WORDS:
            raise too_much_for_homework()
        words = []
        async for piece in self._library.pieces(summary, 0):
            for word in piece.answers.split():
                gloss = await self._library.gloss(summary, word)
                words.append((summary.spelling.lower(gloss.written or word), gloss.meaning))
        return await asyncio.to_thread(with_clues, words, _language_of(summary))

    async def ReadHomeworkEntries(self, request: pb.WordFile, who: Requester) -> pb.HomeworkEntries:
        choices = choices_from(request.choices, answers_only=False)
        return await self._uploads.lanes.read(
            who.player, entries_in_file, request.content, choices, request.keep_articles
        )

    async def PreviewWordFile(self, request: pb.WordFile, who: Requester) -> pb.ImportReport:
        choices = choices_from(request.choices, request.answers_only)
        return await self._uploads.preview(who.player, request.content, choices)


def _language_of(summary: Summary) -> Language | None:
    """A list that names no language is taken for English, unless its letters say otherwise."""
    if not summary.language and (summary.base_id or summary.alphabet.isascii()):
        return DEFAULT_LANGUAGE
    return LANGUAGES.get(summary.language)


def _summary(summary: Summary) -> pb.WordListSummary:
    return pb.WordListSummary(
        id=summary.id,
        name=summary.name,
        custom=summary.custom,
        alphabet=summary.alphabet,
        lengths=[pb.LengthCount(**count._asdict()) for count in summary.lengths],
        language=summary.language,
        spelling=pb.Spelling(**asdict(summary.spelling)),
        keyboard=LANGUAGES[summary.language].keyboard if summary.language in LANGUAGES else (),
    )
