"""The registry packages that the list is made from."""

import json
import subprocess
import tarfile
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
WORD_LIST = "word-list@4.1.0"
NAUGHTY_WORDS = "naughty-words@1.2.0"


def scowl(size: int, spellings: Iterable[str] = ("*",)) -> set[str]:
    """SCOWL's lower-case words up to a size: 10 is the commonest, 80 reaches word-game rarities."""
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing: install Debian's scowl package.")
    paths = [path for spelling in spellings for path in SCOWL.glob(f"{spelling}-words.*")]
    return _plain_words(
        word
        for path in paths
        if int(path.suffix[1:]) <= size
        for word in path.read_text(encoding="utf-8").split()
    )


def word_list() -> set[str]:
    return _plain_words(npm_package(WORD_LIST)["words.txt"].decode().split())


def naughty_words() -> set[str]:
    return _plain_words(json.loads(npm_package(NAUGHTY_WORDS)["en.json"]))


@cache
def npm_package(package: str) -> dict[str, bytes]:
    """The files of an npm package, by their path in it."""
    with TemporaryDirectory() as folder:
        command = ["npm", "pack", "--silent", package]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            return {
                member.name.removeprefix("package/"): file.read()
                for member in archive
                if (file := archive.extractfile(member))
            }


def _plain_words(entries: Iterable[str]) -> set[str]:
    """Leaves out names, phrases and contractions."""
    folded = map(_without_accents, entries)
    return {word for word in folded if word.isascii() and word.isalpha() and word.islower()}


def _without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
