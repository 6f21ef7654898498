"""The dictionary service as other services see it: each list is fetched once, and kept."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable

import grpc

from wordhall.dictionary.v1.dictionary_pb2 import DescribeWordListRequest, GetWordsRequest
from wordhall.dictionary.v1.dictionary_pb2_grpc import DictionaryServiceStub
from wordhall_chassis.errors import UserError
from wordhall_chassis.rpc.client import rpc_errors
from wordhall_words.importing import MAX_LETTERS
from wordhall_words.lists import WordList, is_content_id
from wordhall_words.shared_work import SharedWork

NAME_SECONDS = 30
"""How long a name is trusted. An operator may install another list under it."""

_LOOK_UP_SECONDS = 5
# What an entry weighs, in words, however few it has. This bounds the number of entries too.
_ENTRY_WEIGHT = 1000


class Dictionary:
    def __init__(
        self,
        channel: grpc.aio.Channel,
        most_words: int = 2_000_000,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._service = DictionaryServiceStub(channel)
        self._most_words = most_words
        self._clock = clock
        self._lists: OrderedDict[tuple[str, int], WordList] = OrderedDict()
        self._names: dict[str, tuple[str, float]] = {}
        self._fetches: SharedWork[tuple[str, int], WordList] = SharedWork()
        self._look_ups: SharedWork[str, str] = SharedWork()

    async def get(self, reference: str, length: int = 0) -> WordList:
        """A list by its id or its installed name: its words of one length, or with 0 all of them.

        Raises UserError for an unknown list, and Unavailable when the service is away and the
        list is not cached. A length that the list lacks gives a list with no words.
        """
        # An id that is cached needs no parsing: this is the path of every guess.
        key = (reference, length)
        if key not in self._lists:
            if not 0 <= length <= MAX_LETTERS:
                raise UserError(f"A word has 1 to {MAX_LETTERS} letters, not {length}")
            key = (await self.resolve(reference), length)
            if key not in self._lists:
                return await asyncio.shield(self._fetches.start(key, self._fetch))
        self._lists.move_to_end(key)
        return self._lists[key]

    async def resolve(self, reference: str) -> str:
        """The id. A name that is known answers at once, and is looked up again behind the call."""
        reference = reference.lower()  # Or each way to capitalise a name would be remembered.
        if reference not in self._names:
            if is_content_id(reference):
                return reference
            return await asyncio.shield(self._look_ups.start(reference, self._look_up))
        list_id, checked_at = self._names[reference]
        if (now := self._clock()) - checked_at >= NAME_SECONDS:
            self._names[reference] = (list_id, now)
            self._look_ups.start(reference, self._look_up)
        return list_id

    async def _look_up(self, name: str) -> str:
        with rpc_errors():
            reply = await self._service.DescribeWordList(
                DescribeWordListRequest(reference=name), timeout=_LOOK_UP_SECONDS
            )
        list_id: str = reply.list.id
        self._names[name] = (list_id, self._clock())
        return list_id

    async def _fetch(self, key: tuple[str, int]) -> WordList:
        list_id, length = key
        if length and (whole := self._lists.get((list_id, 0))):
            words = whole.of_length(length)
        else:
            words = await self._download(list_id, length)
        self._lists[key] = words
        while len(self._lists) > 1 and self._weight() > self._most_words:
            self._lists.popitem(last=False)
        return words

    async def _download(self, list_id: str, length: int) -> WordList:
        answers: list[str] = []
        rude: list[str] = []
        valid: set[str] = set()
        custom = False
        with rpc_errors():
            request = GetWordsRequest(reference=list_id, length=length)
            async for piece in self._service.GetWords(request):
                custom = piece.custom
                answers += piece.answers.split()
                rude += piece.rude.split()
                valid.update(piece.others.split())
        valid.update(answers, rude)
        return WordList(list_id, frozenset(valid), tuple(answers), frozenset(rude), custom)

    def _weight(self) -> int:
        return sum(len(words.valid) + _ENTRY_WEIGHT for words in self._lists.values())
