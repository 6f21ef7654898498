import asyncio

import pytest

from tests.support.waiting import eventually
from wordhall_chassis.errors import NotFound, Unavailable, UserError
from wordhall_words.remote import NAME_SECONDS, Dictionary


async def test_callers_who_ask_at_once_share_one_fetch(service):
    pets = await service.install("pets", "cat dog horse")
    dictionary = Dictionary(service.channel)

    first, *others = await asyncio.gather(*(dictionary.get(ref, 3) for ref in ("pets", pets) * 5))

    assert first.answers == ("CAT", "DOG")
    assert all(each is first for each in others)


async def test_a_caller_who_gives_up_does_not_fail_the_others(service):
    pets = await service.install("pets", "cat dog")
    dictionary = Dictionary(service.channel)
    impatient, patient = (asyncio.create_task(dictionary.get(pets)) for _ in range(2))
    await asyncio.sleep(0)

    impatient.cancel()

    assert (await patient).valid == {"CAT", "DOG"}


async def test_what_is_cached_keeps_working_while_the_service_is_away(service):
    pets = await service.install("pets", "cat dog horse")
    now = 0
    dictionary = Dictionary(service.channel, clock=lambda: now)
    whole = await dictionary.get("pets")

    await service.stop()
    now += NAME_SECONDS

    assert await dictionary.get("pets") is whole
    assert (await dictionary.get(pets, 5)).answers == ("HORSE",)
    with pytest.raises(Unavailable):
        await dictionary.get("english")
    assert await dictionary.get("pets") is whole


async def test_a_name_follows_a_new_list_while_the_old_id_keeps_its_words(service):
    old = await service.install("pets", "cat")
    now = 0
    dictionary = Dictionary(service.channel, clock=lambda: now)
    await dictionary.get("pets")

    new = await service.install("pets", "dog")
    assert await dictionary.resolve("pets") == old
    now += NAME_SECONDS

    async def follows():
        return await dictionary.resolve("pets") == new

    await eventually(follows)

    assert (await dictionary.get("pets")).answers == ("DOG",)
    assert (await Dictionary(service.channel).get(old)).answers == ("CAT",)


async def test_a_full_cache_drops_the_list_that_was_used_longest_ago(service):
    cat, dog, eel = [await service.install(word, word) for word in ("cat", "dog", "eel")]
    dictionary = Dictionary(service.channel, most_words=2500)
    for list_id in (cat, dog, cat, eel):
        await dictionary.get(list_id)

    await service.stop()

    assert (await dictionary.get(cat)).answers == ("CAT",)
    with pytest.raises(Unavailable):
        await dictionary.get(dog)


@pytest.mark.parametrize("reference", ["klingon", "0" * 32, "", "a\0b", "' OR 1=1"])
async def test_an_unknown_list_is_named(service, reference):
    with pytest.raises(NotFound, match="There is no word list"):
        await Dictionary(service.channel).get(reference, 5)


@pytest.mark.parametrize("length", [-1, 33])
async def test_an_impossible_length_is_refused(service, length):
    with pytest.raises(UserError, match="1 to 32 letters"):
        await Dictionary(service.channel).get("english", length)
