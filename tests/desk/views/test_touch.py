"""Taps on the real game. test_pointer.py has the walking itself."""

import random

import pytest

from battleship.rules import parse_square
from battleship_sim.desk.views.signs import grid_in_play
from support.driver import simulator
from support.fingers import Finger

QUICK = ("Game set-up", "Rules:", "Quick", "Done")  # the rules, for any way to play
SALVO = ("Game set-up", "Rules:", "Hard Salvo", "Done")
FLEET = ("Place at random", "Ready")


@pytest.fixture
def finger(tmp_path):
    with simulator(tmp_path) as units:
        yield Finger(units)


def fired(finger, player=1):
    return [parse_square(shot[1]) for shot in finger.units.shots() if shot[0] == f"{player}:"]


def test_on_the_small_sea_only_a_second_tap_on_a_square_fires_at_it(finger):
    finger.words("Quick game", *FLEET)
    assert finger.cursor == 0
    finger.square(0)
    finger.square(37)
    for coast in (38, 38, 87, 87, 99, 99):
        finger.square(coast)
    finger.words("A: fire")
    assert fired(finger) == []
    finger.square(finger.cursor)
    assert fired(finger) == []
    finger.square(finger.cursor)
    assert fired(finger) == [77]


def test_a_tap_chooses_the_line_that_it_is_on_and_nothing_for_the_rest(finger):
    units = finger.units
    finger.letter(0)
    assert "> Play computer" in units.text(1)
    finger.words("Game set-up")
    before = units.text(1)
    for row in (0, 3, 4):  # the title, and what the chosen line is about
        finger.letter(row)
    assert units.text(1) == before
    finger.letter(2, 4, then_ms=120)
    finger.letter(2, 5)  # the second half of a double click
    assert units.text(1).startswith("RULES")
    finger.words("Classic", "Done", "How to play", "A: next")
    assert "2/" in units.text(1)
    finger.words("B: back")
    assert "> How to play" in units.text(1)


def test_ships_are_placed_and_turned_on_the_grid_that_is_in_play(finger):
    unit = finger.unit
    assert grid_in_play(unit, finger.cursor) == "target"
    finger.words("Play computer", "Place by hand")
    assert grid_in_play(unit, finger.cursor) == "own"
    finger.words("B: turn")
    for square in (99, 0, 2, 4, 6):
        finger.square(square, "own")
        finger.square(square, "own")
    ships = {square for square, rgb in enumerate(unit.squares("own")) if any(rgb)}
    tops = {59: 5, 0: 4, 2: 3, 4: 3, 6: 2}
    assert ships == {top + 10 * step for top, length in tops.items() for step in range(length)}
    finger.words("Ready")
    assert grid_in_play(unit, finger.cursor) == "target"


def test_a_tap_on_a_square_skips_a_flight_and_aims(finger):
    finger.words("Quick game", *FLEET)
    finger.square(22)
    finger.square(22, then_ms=200)
    assert finger.unit.read().big == "FIRE"
    finger.square(23, then_ms=150)
    assert finger.unit.read().big != "FIRE"
    finger.units.wait(3000)
    assert (finger.cursor, fired(finger)) == (23, [22])


@pytest.mark.sampled
@pytest.mark.parametrize(
    "way",
    [
        (*QUICK, "Pass and play", "Open table", *FLEET, *FLEET),
        (*QUICK, "Play computer", *FLEET),
        (*SALVO, "Play computer", *FLEET),
        ("Pass and play", "Open table", *FLEET, *FLEET),
    ],
    ids=["small table", "small sea", "salvo", "table"],
)
def test_no_impatient_tapping_fires_at_a_square_that_was_not_tapped_twice(finger, way):
    dice, taps, twice = random.Random(1), [], set()
    for words in way:
        if "Left then Right" in finger.units.text(1):
            finger.units.press(1, "left right")
        finger.words(words)
    for _ in range(100):
        tap = (dice.choice(("own", "target", "target")), dice.randrange(100))
        if taps and dice.random() < 0.6:
            tap = taps[-1]
            twice.add(tap)
        taps.append(tap)
        finger.square(tap[1], tap[0], dice.choice((20, 150, 500, 1200)))
        shots = {("target", square) for square in fired(finger)}
        if "Open table" in way:
            shots |= {("own", square) for square in fired(finger, 2)}
        assert shots <= twice
    assert len(shots) > 1
