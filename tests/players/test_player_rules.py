import pytest

from tests.support.rules import Story
from wordhall_chassis.decider import Refusal
from wordhall_chassis.erasure import ERASED_NAME, NameErased
from wordhall_session.players.commands import (
    ChooseName,
    Delete,
    Device,
    ImposeName,
    OfferTransfer,
    RedeemTransfer,
)
from wordhall_session.players.events import (
    NameChosen,
    PlayerDeleted,
    TransferRedeemed,
)
from wordhall_session.players.rules import (
    NAME_BARRED,
    NO_SUCH_TRANSFER,
    PLAYER,
    TRANSFER_EXPIRED,
    TRANSFER_LASTS,
)
from wordhall_session.rooms.capability import ROOM
from wordhall_session.rooms.commands import Join, Open
from wordhall_session.rooms.events import RoomClosed

PHONE = Device("ada", "phone")
NEW = Story(PLAYER)
OFFERED = NEW.then(OfferTransfer("hash", PHONE))
LOBBY = Story(ROOM, now=10).then(
    Open("ada", "battle", lambda code: False), Join("ada", "Ada", "a"), Join("bo", "Bo", "a")
)


def names(room):
    return [member.name for member in room.state.members.values()]


def test_a_name_follows_the_rules_of_names_in_rooms():
    assert NEW.when(ChooseName("ada", "  Ada   L ")) == [NameChosen("ada", "Ada L", 0)]
    assert NEW.when(ChooseName("ada", " ")) == Refusal("bad_name", "Type a name")


def test_a_name_that_the_operator_took_away_cannot_be_taken_again_in_any_form():
    renamed = NEW.then(ChooseName("ada", "Grump"), ImposeName("ada", "Otter", ("Grump",)))

    assert renamed.when(ChooseName("ada", " GRUMP")) == NAME_BARRED
    assert renamed.then(ChooseName("ada", "Ada")).when(ChooseName("ada", "Grump")) == NAME_BARRED


@pytest.mark.parametrize(("taken", "typed"), [("Grümp", "Grump"), ("Grump", "Grümp")])
def test_accents_do_not_bring_back_a_name_unless_the_operator_gave_that_form(taken, typed):
    renamed = NEW.then(ImposeName("ada", "Otter", (taken,)))
    respelled = NEW.then(ImposeName("ada", typed, (taken,)))

    assert renamed.when(ChooseName("ada", typed)) == NAME_BARRED
    assert respelled.when(ChooseName("ada", typed)) == []
    assert respelled.when(ChooseName("ada", taken)) == NAME_BARRED


def test_a_transfer_works_once():
    assert OFFERED.when(RedeemTransfer("hash", PHONE)) == [TransferRedeemed(0)]
    assert (
        OFFERED.then(RedeemTransfer("hash", PHONE)).when(RedeemTransfer("hash", PHONE))
        == NO_SUCH_TRANSFER
    )


def test_a_transfer_needs_its_secret():
    assert OFFERED.when(RedeemTransfer("other", PHONE)) == NO_SUCH_TRANSFER
    assert NEW.when(RedeemTransfer("", PHONE)) == NO_SUCH_TRANSFER


def test_a_transfer_lasts_ten_minutes():
    assert OFFERED.later(599_999).when(RedeemTransfer("hash", PHONE)) == [TransferRedeemed(599_999)]
    assert OFFERED.later(TRANSFER_LASTS).when(RedeemTransfer("hash", PHONE)) == TRANSFER_EXPIRED


def test_a_newer_link_or_an_erasure_cancels_a_transfer():
    assert (
        OFFERED.then(OfferTransfer("newer", PHONE)).when(RedeemTransfer("hash", PHONE))
        == NO_SUCH_TRANSFER
    )
    assert OFFERED.then(Delete()).when(RedeemTransfer("hash", PHONE)) == NO_SUCH_TRANSFER


def test_names_and_erasures_keep_their_order_when_the_clock_goes_back():
    named = NEW.later(100).then(ChooseName("ada", "Ada")).later(-50)

    assert named.when(Delete()) == [PlayerDeleted(101)]
    assert named.when(ChooseName("ada", "Al")) == [NameChosen("ada", "Al", 101)]


def test_an_erasure_takes_one_name_out_of_a_room_even_when_it_is_closed():
    erased = LOBBY.given(RoomClosed(20)).then(NameErased("ada", up_to=10))

    assert names(erased) == [ERASED_NAME, "Bo"]
    assert erased.replayed() == erased.state
    assert erased.when(NameErased("ada", up_to=10)) == []


def test_an_erasure_spares_a_name_given_after_it():
    assert LOBBY.when(NameErased("ada", up_to=9)) == []
