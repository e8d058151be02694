import pytest

from battleship import rules
from battleship.rules import (
    RuleError,
    check_fleet,
    parse_options,
    parse_square,
    place,
    random_fleet,
)
from battleship.rules.fleet import along_edge, fits, placements_through, ship_squares
from battleship.rules.options import NO_TOUCH, option_words
from battleship.rules.presets import PRESETS
from support.games import EVERY_OPTION, SPACED, fleet


def test_editions_swap_letters_and_numbers_and_rename_ships():
    assert (rules.square_name(36), rules.square_name(36, "sea-battle")) == ("D7", "G4")
    assert (rules.ship_name(2), rules.ship_name(2, "sea-battle")) == ("Cruiser", "Destroyer")
    assert parse_square("d-4") == parse_square("D 4") == 33


@pytest.mark.parametrize("name", ["K1", "A0", "A11", ""])
def test_a_square_off_the_grid_is_refused(name):
    with pytest.raises(RuleError, match="off the grid"):
        parse_square(name)


def test_there_are_760_placements_and_each_is_found_through_its_squares():
    legal = [(ship, where) for ship in range(5) for where in range(256) if fits(ship, where)]
    assert len(legal) == 760
    for square in range(100):
        through = {(ship, where) for ship in range(5) for where in placements_through(ship, square)}
        assert through == {pair for pair in legal if square in ship_squares(*pair)}


@pytest.mark.parametrize(
    ("ships", "cause"),
    [
        (bytes([6]) + SPACED[1:], "Carrier at A7 is off the grid"),
        (SPACED[:4] + bytes([place(0, down=True)]), "Destroyer overlaps a ship at A1"),
        (SPACED[:4], "5 ships, not 4"),
    ],
)
def test_an_illegal_fleet_is_explained(ships, cause):
    with pytest.raises(RuleError, match=cause):
        check_fleet(ships)


def test_ships_may_touch_at_a_corner_except_under_no_touch():
    corner = fleet("A1-A5 B6-B9 E1-E3 G1-G3 I1-I2")
    assert sum(map(bool, check_fleet(corner))) == 17
    with pytest.raises(RuleError, match="touches a ship at A5"):
        check_fleet(corner, NO_TOUCH)


@pytest.mark.exhaustive
def test_random_fleets_are_uniform():
    # Placing ships one after another would put the Carrier along an edge just 20% of the time.
    fleets = [random_fleet(NO_TOUCH) for _ in range(1500)]
    assert all(check_fleet(ships, NO_TOUCH) for ships in fleets)
    assert 0.30 < sum(along_edge(ships[0]) for ships in fleets) / len(fleets) < 0.45


def test_options_survive_being_put_into_words():
    assert [parse_options(option_words(options)) for options in EVERY_OPTION] == EVERY_OPTION
    assert option_words(dict(PRESETS)["Salvo"]) == "name-hits salvo"


@pytest.mark.parametrize(
    ("words", "cause"),
    [("salvo bonus-shot", "bonus-shot and salvo exclude"), ("slavo", "unknown option 'slavo'")],
)
def test_impossible_options_name_the_cause(words, cause):
    with pytest.raises(RuleError, match=cause):
        parse_options(words)
