"""Two people and one unit."""

import pytest

from battleship.rules import parse_options, square_name
from battleship.screens.battle.commentary import SHOT_MS
from battleship.screens.drawing.effects import FLIGHT_MS
from support.scenes import hulls, lit, screens_seen, ship_at, ships_at
from support.table import Table


def shared(rules="none", mode="Pass and play"):
    return Table(first=0, options=parse_options(rules)).to_battle(mode)


def hand_over(table):
    table.expect(1, "A: hand over", 15_000)
    table.press(1, "a")
    table.expect(1, "Hand the unit to")


@pytest.mark.exhaustive
def test_both_grids_are_dark_at_each_hand_over_and_after_a_resume():
    table = shared()
    assert hulls(table) == ships_at(table, 0)
    table.fire(1, ship_at(table, 1, -1)[0])
    hand_over(table)
    for _ in range(2):
        table.expect(1, "PLAYER 2")
        assert lit(table, "own") == lit(table, "target") == []
        table.restart()
        table.press(1, "a")
    table.press(1, "left right")
    assert hulls(table) == ships_at(table, 1)
    table.pause(1)
    table.choose(1, "Main menu")
    table.choose(1, "Resume game")
    assert lit(table, "own") == []
    table.play("Pass and play")
    table.expect(1, f"Player {table.game().winner + 1} wins")


@pytest.mark.parametrize("presses", ["a", "right a", "up a", "left a right", "b a"])
@pytest.mark.sampled
def test_an_impatient_thumb_neither_sees_the_other_fleet_nor_fires_their_shot(presses):
    table = shared()
    table.press(1, "a")
    for _ in range(40):
        table.press(1, presses)
        table.wait(340)
        assert set(hulls(table)) <= set(ships_at(table, 0))
    table.do("press 1 a 3000")
    table.expect(1, "PLAYER 2")
    assert len(table.shots()) == 1


def test_the_victim_is_shown_every_shot_of_the_volley_and_then_its_sum():
    table = shared("salvo")
    volley = ship_at(table, 1, 0)[:2] + ship_at(table, 1, 4) + ship_at(table, 1, -1)[-1:]
    for square in volley:
        table.fire(1, square)
    hand_over(table)
    table.press(1, "left right")
    assert table.reading(1).lines[-1] == "To sink: 5 4 3 3 2"
    seen = screens_seen(table, 6000)
    told = [f"P1 hit at {square_name(square)} " for square in volley[:3]]
    told += ["SUNK P2's Destroyer P1 sank it", "P1 missed at " + square_name(volley[4])]
    at = [[words in screen for screen in seen].index(True) for words in told]
    assert at == sorted(at)
    assert "Your turn" in seen[-1]
    assert "P1 hit 4, sank 1" in seen[-1]


def test_the_victim_is_told_of_a_whole_run_of_bonus_shots():
    table = shared("bonus-shot")
    for square in ship_at(table, 1, 0)[:2] + ship_at(table, 1, -1)[:1]:
        table.fire(1, square)
        table.wait(600)
    hand_over(table)
    table.press(1, "left right")
    table.expect(1, "P1 hit 2 of 3", 3 * (FLIGHT_MS + SHOT_MS) + 200)


@pytest.mark.parametrize("moment", ["placing", "turn over", "hand-over"])
@pytest.mark.parametrize("player", [1, 2])
def test_whoever_is_holding_the_unit_says_who_resigns(moment, player):
    if moment == "placing":
        table = Table()
        table.play("Pass and play", until=lambda: "PLAYER 2" in table.text(1))
    else:
        table = shared()
        table.press(1, "a")
    if moment == "hand-over":
        hand_over(table)
    table.pause(1)
    table.choose(1, "Resign")
    table.choose(1, f"Player {player}")
    table.expect(1, f"Player {3 - player} wins! P{player} resigned")


def test_a_hint_for_one_player_is_for_that_player_alone():
    table = shared("hints-2")
    table.pause(1)
    assert "Hint" not in table.text(1)
    table.press(1, "b a")
    hand_over(table)
    table.press(1, "left right")
    table.pause(1)
    table.expect(1, "Hint")


def test_an_open_table_shows_only_shots_each_on_its_own_grid_with_no_hand_over():
    table = shared(mode="Open table")
    first, second = ship_at(table, 1, 0)[0], ship_at(table, 0, 0)[0]
    table.fire(1, first)
    table.expect(1, "P2: Your turn")
    table.fire(1, second)
    table.expect(1, "P1: Your turn")
    table.press(1, "down")
    assert table.grid(1, "target")[first] == table.grid(1, "own")[second] == (48, 0, 0)
    table.restart()

    def nothing_is_given_away():
        assert "Hand the unit" not in table.text(1)
        if table.app().game_screen and not table.app().screen.animating:
            assert table.game().winner is not None or not hulls(table) + hulls(table, "target")

    table.play("Open table", each_look=nothing_is_given_away)
    table.expect(1, "wins!")
