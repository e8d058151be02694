import random

import pytest

from battleship.rules import HIT, MISS, SUNK, Game, RuleError, check_fleet, random_fleet
from battleship.rules.options import (
    BONUS_SHOT,
    NAME_HITS,
    NO_TOUCH,
    SALVO,
    SALVO_SINGLE,
    SHOW_WRECKS,
)
from battleship.rules.sea import CLEAR, WRECK
from support.games import EVERY_OPTION, SPACED_SQUARES, SPACED_WATER, fleet, shoot, squares


def marked(sea, mark):
    return [square for square in range(100) if sea.marks[square] == mark]


@pytest.mark.parametrize("options", EVERY_OPTION)
@pytest.mark.sampled
def test_whole_games_keep_the_rules_under_every_combination_of_options(options):
    for seed in range(6):
        random.seed(seed * 1000 + options)
        fleets = [random_fleet(options) for _ in range(2)]
        charts = [check_fleet(ships) for ships in fleets]
        game, tried, owed = Game(options, seed % 2), [set(), set()], 0

        def afloat(seat, charts=charts, tried=tried):
            return {charts[seat][s] for s in range(100) if s not in tried[seat]} - {0}

        while game.winner is None:
            seat, sea = game.turn, game.target
            chart, seen = charts[1 - seat], tried[1 - seat]
            if not owed:
                owed = min(len(afloat(seat)), 100 - len(seen)) if options & 48 else 1
            volley = random.sample(sea.untried(), owed if options & SALVO else 1)
            for square, answer in zip(volley, shoot(game, volley, fleets[1 - seat])):
                seen.add(square)
                ship = chart[square]
                truth = MISS if not ship else HIT if ship in afloat(1 - seat) else SUNK
                named = truth == SUNK or (truth == HIT and options & NAME_HITS)
                assert answer[:2] == (truth, ship - 1 if named else None)
            assert all(chart[s] and chart[s] not in afloat(1 - seat) for s in marked(sea, WRECK))
            assert not any(chart[square] for square in marked(sea, CLEAR))
            if options & (NAME_HITS | SHOW_WRECKS | NO_TOUCH):
                assert all(chart[square] in afloat(1 - seat) for square in marked(sea, HIT))
            owed -= 0 if options & BONUS_SHOT and chart[volley[0]] else len(volley)
            assert game.winner == (None if afloat(1 - seat) else seat)
            assert game.winner is not None or game.turn == (seat if owed else 1 - seat)
        assert game.seas[1 - game.winner].unhit == 0


def test_a_square_already_tried_is_refused_and_costs_nothing():
    game = Game()
    shoot(game, "D4")
    shoot(game, "D4")
    with pytest.raises(RuleError, match="D4 was already tried"):
        game.fire(squares("D4"))
    assert (game.turn, game.volley) == (0, b"")


@pytest.mark.parametrize("volley", [[0, 1, 2, 3], [0, 1, 2, 3, 3], [0, 1, 2, 3, 100]])
def test_a_salvo_needs_one_different_square_for_each_ship(volley):
    with pytest.raises(RuleError):
        Game(SALVO).fire(volley)


def test_a_salvo_is_cut_short_when_few_squares_are_left():
    game = Game(SALVO)
    # Each sinks one ship at once, and leaves a hole in every other until the very end.
    holes = squares("C1 E1 G1 I1")
    orders = [[s for s in SPACED_SQUARES if s not in holes] + SPACED_WATER + holes] * 2
    volleys = []
    while game.winner is None:
        done = len(game.target.shots)
        volleys.append((game.shots_due, len(game.seas[game.turn].afloat), 100 - done))
        shoot(game, orders[game.turn][done : done + game.shots_due])
    assert all(due == min(ships, left) for due, ships, left in volleys)
    assert any(left < ships for _, ships, left in volleys)


@pytest.mark.parametrize(("options", "shots"), [(SALVO, 20), (SALVO_SINGLE, 17)])
def test_a_win_in_mid_volley_counts_in_full_only_when_all_were_called(options, shots):
    game = Game(options)
    orders = [SPACED_SQUARES + SPACED_WATER, SPACED_WATER]
    while game.winner is None:
        done = len(game.target.shots)
        shoot(game, orders[game.turn][done : done + game.shots_due])
    assert (game.winner, len(game.seas[1].shots)) == (0, shots)


def test_one_volley_can_sink_two_ships():
    game = Game(SALVO)
    answers = shoot(game, "I1 G1 G2 I2 G3")
    assert [answer[:2] for answer in answers[3:]] == [(SUNK, 4), (SUNK, 3)]
    assert game.shots_due == 3


def test_touching_ships_that_look_like_one_are_wreck_only_where_proved():
    in_line = fleet("J1-J5 H1-H4 A1-A3 F1-F3 A4-A5")
    game = Game(BONUS_SHOT)
    for square in squares("A2 A3 A5 A4"):
        shoot(game, [square], in_line)
    assert marked(game.target, WRECK) == squares("A4")  # the Destroyer may be A3-A4 or A4-A5
    shoot(game, "A1", in_line)
    assert marked(game.target, WRECK) == squares("A1 A2 A3 A4 A5")


def test_under_no_touch_the_water_round_a_wreck_is_known_but_may_be_fired_at():
    game = Game(NO_TOUCH | BONUS_SHOT)
    shoot(game, "I1")
    shoot(game, "I2")
    assert marked(game.target, CLEAR) == squares("H1 H2 H3 I3 J1 J2 J3")
    assert shoot(game, "I3")[0].result == MISS


def test_nothing_happens_after_a_resignation():
    game = Game()
    game.resign(0)
    assert game.winner == 1
    with pytest.raises(RuleError, match="over"):
        game.fire([0])
