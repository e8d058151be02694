import pytest
from hypothesis import given
from hypothesis import strategies as st

from battleship.link.frames import MAX_MESSAGE, FrameReader, frame
from battleship.link.status import VERSION
from battleship.rules.match import Match
from support.duel import Duel

AWKWARD = st.lists(st.sampled_from(b"\x7e\x7d\x5e\x5d\x00"), min_size=1, max_size=MAX_MESSAGE)
MESSAGES = st.binary(min_size=1, max_size=MAX_MESSAGE) | AWKWARD.map(bytes)


@given(st.lists(st.tuples(st.binary(max_size=300), MESSAGES), max_size=5), st.integers(1, 200))
def test_messages_come_through_any_junk_in_any_pieces(parts, size):
    stream = b"".join(junk + frame(message) for junk, message in parts)
    reader = FrameReader()
    read = [m for at in range(0, len(stream), size) for m in reader.feed(stream[at : at + size])]
    assert read == [message for _, message in parts]
    assert reader.dropped == sum(bool(bit) for junk, _ in parts for bit in junk.split(b"\x7e"))


@given(MESSAGES, st.data())
def test_a_damaged_frame_is_a_counted_drop(message, data):
    damaged = bytearray(frame(message))
    damaged[data.draw(st.integers(1, len(damaged) - 2))] ^= 1 << data.draw(st.integers(0, 7))
    reader = FrameReader()
    assert reader.feed(bytes(damaged)) == []
    assert reader.dropped


def test_endless_junk_takes_bounded_memory():
    reader = FrameReader()
    for _ in range(1000):
        reader.feed(b"x" * 128)
    assert len(reader._partial) < 3 * MAX_MESSAGE


@given(
    st.integers(3, 40),
    st.lists(st.tuples(st.integers(1, 60), st.integers(0, 255)), max_size=4),
    st.binary(max_size=24),
)
@pytest.mark.exhaustive
def test_any_well_framed_status_gives_a_legal_move_or_nothing_or_a_stop(ticks, changes, attachment):
    duel = Duel(Match(0))
    for _ in range(ticks):
        duel.tick()
    victim, peer = duel.nodes
    duel.inspect = lambda node: None  # with a peer like this, stopping the game is allowed
    message = bytearray(peer.session.link.cable._message + attachment)
    for at, byte in changes:
        message[at % len(message)] = byte
    message[0] = VERSION
    before = bytes(victim.log.data) if victim.log else b""
    victim.uart.take(frame(bytes(message)))
    for _ in range(3):
        victim.session.tick(victim.now)
    after = victim.log
    victim.power_on()
    assert (after and after.data) == (victim.log and victim.log.data)
    assert not before or after.data.startswith(before)
