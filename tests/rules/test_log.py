import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battleship.rules import RuleError
from battleship.rules.audit import audit
from battleship.rules.log import COMMIT, DONE, FIRE, REVEAL, Log, answer_move, start_move
from battleship.rules.match import Match
from support.games import EVERY_OPTION, SPACED, SPACED_SQUARES, SPACED_WATER, fleet

SALT = bytes(16)
MOVED = fleet("A1-A5 C1-C4 E1-E3 G1-G3 J9-J10")


def play(log, move):
    log.check(move)
    log.apply(move)


def opened(options=0, committed=SPACED):
    log = Log(start_move(b"game", Match(options), 0))
    for seat, ships in enumerate((SPACED, committed)):
        play(log, COMMIT + log.seal(seat, SALT + ships))
    return log


def played(committed=SPACED, answered=SPACED, revealed=SPACED, lie_at=None, options=0):
    """Let seat 0 fire at every square, best first, while seat 1 behaves as told."""
    log = opened(options, committed)
    orders = [SPACED_SQUARES + SPACED_WATER, SPACED_WATER + SPACED_SQUARES]
    while log.due == FIRE:
        seat = log.writer
        square = orders[seat][len(log.game.target.shots)]
        play(log, FIRE + bytes([square]))
        honest = answer_move(log.game.answers_from(SPACED if seat else answered))
        play(log, b"A\x20" if not seat and square in (lie_at or ()) else honest)
    play(log, REVEAL + SALT + SPACED)
    play(log, REVEAL + SALT + revealed)
    assert log.due == DONE
    return log


@pytest.mark.parametrize(
    ("behaviour", "report"),
    [
        ({"lie_at": [1]}, "A2 was really a hit on the Carrier"),
        ({"lie_at": range(100)}, "A1 was really a hit on the Carrier"),
        ({"answered": MOVED}, "I1 was really a hit on the Destroyer"),
        ({"answered": MOVED, "revealed": MOVED}, "a ship was moved"),
        ({"revealed": SPACED[:4] + b"\x01"}, "Destroyer overlaps a ship at A2"),
        ({"revealed": SPACED[:4] + b"\xff"}, "off the grid"),
    ],
)
def test_the_audit_reports_a_cheat_and_clears_the_honest_player(behaviour, report):
    log = played(**behaviour)
    audit(log, 0)
    with pytest.raises(RuleError, match=report):
        audit(log, 1)


@pytest.mark.parametrize("move", [b"", b"A\x20", b"F", b"F\x64", b"F\x01\x02", b"E\x02", b"R" * 22])
def test_an_illegal_move_is_refused(move):
    with pytest.raises(RuleError):
        opened().check(move)


@given(
    st.sampled_from(EVERY_OPTION),
    st.lists(
        st.tuples(
            st.sampled_from([b"F", b"A", b"E", b"R", b"C"]),
            st.one_of(
                st.binary(max_size=6), st.sampled_from([b"\x20", b"\x30", b"\x45", b"\x41\x00"])
            ),
        ),
        max_size=60,
    ),
)
def test_any_move_is_either_applied_or_refused_with_nothing_changed(options, moves):
    log = opened(options)
    for letter, details in moves:
        before = bytes(log.data)
        with contextlib.suppress(RuleError):
            log.check(letter + details)
            before += bytes([1 + len(details)]) + letter + details
            log.apply(letter + details)
        assert log.data == before
