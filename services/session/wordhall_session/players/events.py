"""What can happen to a player. Each has a stream, `player-<id>`, from the first of these."""

from dataclasses import dataclass, replace
from typing import Self

from wordhall_chassis.erasure import ERASED_NAME, Named


@dataclass(frozen=True, slots=True)
class NameChosen(Named):
    player: str
    name: str
    at: int

    def naming(self) -> tuple[str, int]:
        return self.player, self.at


@dataclass(frozen=True, slots=True)
class NameImposed(NameChosen):
    """By the operator."""

    before: tuple[str, ...]
    """What they were called anywhere, which they may not take again."""

    def erased(self) -> Self:
        return replace(self, name=ERASED_NAME, before=())


@dataclass(frozen=True, slots=True)
class TransferOffered:
    secret_hash: str
    expires_at: int


@dataclass(frozen=True, slots=True)
class TransferRedeemed:
    at: int


@dataclass(frozen=True, slots=True)
class ErasureAsked:
    """A deletion's second sweep. In older logs it may stand alone, and the player played on."""

    at: int


@dataclass(frozen=True, slots=True)
class PlayerDeleted:
    at: int


@dataclass(frozen=True, slots=True)
class DeviceSeen(Named):
    player: str
    device: str
    name: str
    """The device's. An erasure takes it out as it does the player's own."""
    at: int

    def naming(self) -> tuple[str, int]:
        return self.player, self.at


@dataclass(frozen=True, slots=True)
class DeviceSignedOut:
    device: str


@dataclass(frozen=True, slots=True)
class OthersSignedOut:
    device: str
    at: int


@dataclass(frozen=True, slots=True)
class RecoveryCodeMade:
    code_hash: str
    device: str
    at: int


@dataclass(frozen=True, slots=True)
class CardIssued:
    """A pupil's recovery code. It ends any earlier card, and every sign-in."""

    code_hash: str
    at: int
    club: str = ""


@dataclass(frozen=True, slots=True)
class RecoveryCodeUsed:
    device: str


@dataclass(frozen=True, slots=True)
class WordListKept:
    word_list: str


@dataclass(frozen=True, slots=True)
class PlayerBanned:
    at: int


@dataclass(frozen=True, slots=True)
class PlayerUnbanned:
    at: int


PlayerEvent = (
    NameChosen
    | NameImposed
    | TransferOffered
    | TransferRedeemed
    | ErasureAsked
    | PlayerDeleted
    | DeviceSeen
    | DeviceSignedOut
    | OthersSignedOut
    | RecoveryCodeMade
    | CardIssued
    | RecoveryCodeUsed
    | WordListKept
    | PlayerBanned
    | PlayerUnbanned
)
