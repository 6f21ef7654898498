"""What can happen to a player. Each has a stream, `player-<id>`, from the first of these."""

from dataclasses import dataclass

from wordhall_chassis.erasure import Named


@dataclass(frozen=True, slots=True)
class NameChosen(Named):
    player: str
    name: str
    at: int

    def naming(self) -> tuple[str, int]:
        return self.player, self.at


@dataclass(frozen=True, slots=True)
class TransferOffered:
    secret_hash: str
    expires_at: int


@dataclass(frozen=True, slots=True)
class TransferRedeemed:
    at: int


@dataclass(frozen=True, slots=True)
class ErasureAsked:
    player: str
    at: int


PlayerEvent = NameChosen | TransferOffered | TransferRedeemed | ErasureAsked
