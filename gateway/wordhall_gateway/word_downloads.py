"""Word lists as browsers download them: written out and compressed once, then kept."""

import asyncio
import gzip
from collections import OrderedDict

import grpc

from wordhall_words.front_coding import front_code
from wordhall_words.remote import Dictionary
from wordhall_words.shared_work import SharedWork

_MOST_BYTES = 32 * 2**20
_MOST_FILES = 2000


class WordDownloads:
    def __init__(self, channel: grpc.aio.Channel) -> None:
        # The compressed text is far smaller than a set of the words, so it is what we keep.
        self.dictionary = Dictionary(channel, most_words=0)
        self._files: OrderedDict[tuple[str, int], bytes] = OrderedDict()
        self._writing: SharedWork[tuple[str, int], bytes] = SharedWork()

    async def gzipped(self, list_id: str, length: int) -> bytes:
        """The valid words of one length, one a line; or with 0, all of them, front coded."""
        key = (list_id, length)
        if key not in self._files:
            return await asyncio.shield(self._writing.start(key, self._write))
        self._files.move_to_end(key)
        return self._files[key]

    async def _write(self, key: tuple[str, int]) -> bytes:
        list_id, length = key
        words = await self.dictionary.get(list_id, length)
        file = self._files[key] = await asyncio.to_thread(compress, words.valid, length)
        while len(self._files) > _MOST_FILES or sum(map(len, self._files.values())) > _MOST_BYTES:
            self._files.popitem(last=False)
        return file


def compress(words: frozenset[str], length: int) -> bytes:
    text = "".join(f"{word}\n" for word in sorted(words)) if length else front_code(words)
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)
