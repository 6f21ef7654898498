"""What can be asked of a player's stream."""

from dataclasses import dataclass

from wordhall_chassis.decider import Wake


@dataclass(frozen=True, slots=True)
class Device:
    """From which a command comes."""

    player: str
    id: str
    name: str = ""
    generation: int = 0
    """Of its token."""


@dataclass(frozen=True, slots=True)
class ChooseName:
    player: str
    name: str


@dataclass(frozen=True, slots=True)
class ImposeName:
    player: str
    name: str
    before: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CheckIn:
    device: Device


@dataclass(frozen=True, slots=True)
class OfferTransfer:
    secret_hash: str
    device: Device | None
    """None for a pupil's organiser."""


@dataclass(frozen=True, slots=True)
class RedeemTransfer:
    secret_hash: str
    newcomer: Device


@dataclass(frozen=True, slots=True)
class MakeRecoveryCode:
    code_hash: str
    device: Device


@dataclass(frozen=True, slots=True)
class IssueCard:
    code_hash: str
    club: str


@dataclass(frozen=True, slots=True)
class Recover:
    code_hash: str
    newcomer: Device


@dataclass(frozen=True, slots=True)
class SignOut:
    device: Device


@dataclass(frozen=True, slots=True)
class SignOutOthers:
    device: Device


@dataclass(frozen=True, slots=True)
class KeepWordList:
    word_list: str


@dataclass(frozen=True, slots=True)
class SetBanned:
    banned: bool


@dataclass(frozen=True, slots=True)
class Delete:
    device: Device | None = None
    """None for the operator, and for a pupil's class."""


PlayerCommand = (
    ChooseName
    | ImposeName
    | CheckIn
    | OfferTransfer
    | RedeemTransfer
    | MakeRecoveryCode
    | IssueCard
    | Recover
    | SignOut
    | SignOutOthers
    | KeepWordList
    | SetBanned
    | Delete
    | Wake
)
