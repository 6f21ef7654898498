"""What a player or a club may be called."""

import functools
import unicodedata

from wordhall_chassis.decider import Refusal
from wordhall_words.name_filter import is_reserved_name, is_rude_name
from wordhall_words.spelling import Spelling

LONGEST_NAME = 20
LONGEST_TITLE = 40

_UNACCENTED = Spelling(ignore_accents=True)
_RUDE = Refusal("bad_name", "Choose a friendlier name", {"reason": "name_rude"})
_RESERVED = Refusal(
    "bad_name",
    "That name could be taken for a bot or a deleted player",
    {"reason": "name_reserved"},
)
# These would flip the direction of the text around the name.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters and symbols by category, though they draw nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_INVISIBLE_MARKS = frozenset({"\u034f", *map(chr, range(0xFE00, 0xFE10))})


def clean_name(typed: str) -> str | Refusal:
    name = _tidied(typed, LONGEST_NAME)
    if isinstance(name, Refusal):
        return name
    if is_reserved_name(name):
        return _RESERVED
    return _RUDE if is_rude_name(name) else name


def clean_title(typed: str) -> str | Refusal:
    """A club's name. It is longer than a player's, and "Robot club" passes for no bot."""
    title = _tidied(typed, LONGEST_TITLE)
    return _RUDE if isinstance(title, str) and is_rude_name(title) else title


def _tidied(typed: str, longest: int) -> str | Refusal:
    too_long = Refusal(
        "bad_name",
        f"A name has at most {longest} characters",
        {"reason": "name_too_long", "longest": longest},
    )
    trimmed = " ".join(typed.split())
    # Composing a long run of accents takes quadratic time, and joins at most four into one.
    if len(trimmed) > 4 * longest:
        return too_long
    name = unicodedata.normalize("NFC", trimmed)
    if any(map(is_control, name)):
        return Refusal(
            "bad_name", "A name can't hold control characters", {"reason": "name_has_controls"}
        )
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name_key(name)):
        return Refusal("bad_name", "Type a name", {"reason": "name_empty"})
    return too_long if len(name) > longest else name


@functools.lru_cache(maxsize=1 << 14)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, look-alike forms or invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(filter(_is_visible, folded)).split())


def search_key(name: str) -> str:
    """Accents are ignored too, since whoever looks for Zoë may type zoe."""
    return _UNACCENTED.spell(name_key(name))


def is_control(character: str) -> bool:
    return unicodedata.category(character) == "Cc" or character in _DIRECTION_CONTROLS


def _is_visible(character: str) -> bool:
    return (
        unicodedata.category(character) != "Cf"
        and character not in _BLANKS
        and character not in _INVISIBLE_MARKS
    )
