"""Who may enter a room, with a clock that is made up."""

import pytest

from battleship_sim.relay import rooms as limits
from battleship_sim.relay.protocol import AWAY, HERE, INVITED, Refusal, code_of
from battleship_sim.relay.rooms import GUEST, HOST, RefusedError, Rooms


def invite(rooms, key="key", now=0):
    room = rooms.with_key(key, True, now)
    rooms.enter(room, HOST, "host")
    return room


def answer(rooms, code, address="here", now=0):
    try:
        return rooms.with_code(code, address, now)
    except RefusedError as error:
        return error.why


@pytest.mark.parametrize("typed", [str, str.lower, lambda code: f" {code[:4]} \u2013 {code[4:]}\n"])
def test_a_code_works_once_however_it_is_typed(typed):
    rooms = Rooms(0)
    room = invite(rooms)
    assert room.friend_of(HOST) == INVITED
    assert answer(rooms, typed(room.code)) is room
    assert answer(rooms, room.code) == Refusal.NO_SUCH_CODE


def test_a_code_works_while_its_host_is_away_sending_it_but_not_for_ever():
    rooms = Rooms(0)
    soon, late = invite(rooms, "soon"), invite(rooms, "late")
    for room in (soon, late):
        rooms.leave(room, HOST, "host", 10)
    assert answer(rooms, soon.code, now=limits.EMPTY_SECONDS) is soon
    rooms.enter(soon, GUEST, "guest")
    assert soon.friend_of(GUEST) == AWAY
    assert answer(rooms, late.code, now=limits.EMPTY_SECONDS + 11) == Refusal.NO_SUCH_CODE


def test_a_host_who_slept_through_the_joining_does_not_bring_the_code_back():
    rooms = Rooms(0)
    room = invite(rooms)
    rooms.leave(room, HOST, "host", 1)
    rooms.enter(answer(rooms, room.code), GUEST, "guest")
    rooms.leave(room, GUEST, "guest", 2)
    assert invite(rooms, now=3).friend_of(HOST) == AWAY
    assert answer(rooms, room.code, now=3) == Refusal.NO_SUCH_CODE


def test_after_a_restart_an_unused_code_still_works_and_a_used_one_does_not():
    rooms = Rooms(0)
    assert invite(rooms, "unused") is answer(rooms, code_of("unused"))
    room = rooms.with_key("used", False, 0)
    rooms.enter(room, GUEST, "guest")
    assert answer(rooms, room.code) == Refusal.NO_SUCH_CODE
    assert invite(rooms, "used").friend_of(HOST) == HERE


def test_a_player_who_was_replaced_does_not_take_the_seat_with_them():
    rooms = Rooms(0)
    room = invite(rooms)
    assert rooms.enter(room, HOST, "again") == "host"
    rooms.leave(room, HOST, "host", 1)
    assert room.players == ["again", None]


def test_one_address_gets_few_guesses_and_learns_nothing_after_them():
    rooms = Rooms(0)
    room = invite(rooms)
    answers = [answer(rooms, "WRONG", now=tenth / 10) for tenth in range(600)]
    assert answers.count(Refusal.NO_SUCH_CODE) == 15
    assert answer(rooms, room.code, now=59.9) == Refusal.TOO_MANY_TRIES
    assert answer(rooms, room.code, "elsewhere", 59.9) is room


def test_many_addresses_get_few_guesses_between_them_and_pairs_still_come_back():
    rooms = Rooms(0)
    answers = [answer(rooms, "WRONG", str(n), n / 100) for n in range(5950)]
    assert answers.count(Refusal.NO_SUCH_CODE) == 259
    assert rooms.with_key("theirs", False, 59.5).paired


def test_a_full_relay_gives_up_its_oldest_empty_room_and_never_one_in_use():
    rooms = Rooms(0)
    made = [invite(rooms, str(number)) for number in range(limits.MOST_ROOMS)]
    with pytest.raises(RefusedError) as refused:
        invite(rooms, "one more")
    assert refused.value.why == Refusal.FULL
    for now, room in enumerate((made[7], made[3])):
        rooms.leave(room, HOST, "host", now)
    invite(rooms, "one more", 5)
    assert [answer(rooms, made[n].code, now=5) for n in (7, 3)] == [Refusal.NO_SUCH_CODE, made[3]]
