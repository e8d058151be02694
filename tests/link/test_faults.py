"""What two players see when something goes wrong between their units."""

import random

import pytest

from battleship.link import cable
from battleship.link.frames import frame
from battleship.rules import check_fleet
from battleship.rules.log import answer_move
from battleship.rules.options import SALVO
from battleship.rules.sea import MISS, Answer
from battleship_sim.board.flash import BLANK, Flash
from support.scenes import skip_to_result
from support.table import Table


@pytest.fixture
def table():
    """Give a linked game with a few shots fired."""
    table = Table(2).to_battle()
    table.play(until=lambda: len(table.shots()) >= 4)
    table.wait(1500)
    return table


def same_logs(table):
    return table.saved(1).log.data == table.saved(2).log.data


def test_both_may_press_play_at_once_with_different_rules_and_one_agrees_to_the_other():
    table = Table(2)
    table.app(1).settings.options = SALVO
    for unit in (1, 2):
        table.press(unit, "a")
    table.cable = "off"
    for unit in (1, 2):
        table.press(unit, "a")
    table.cable = "on"
    table.expect(2, "They want to play Hard Salvo")
    table.press(2, "a")
    assert not table.saved(2)  # that press was meant for the terms shown before
    table.wait(800)
    table.press(2, "a")
    table.expect(1, "YOUR FLEET")
    assert table.game(1).options == table.game(2).options == SALVO


def test_a_lost_link_shows_within_two_seconds_and_mends_within_one(table):
    grids = table.grid(1, "own")
    table.cable = "off"
    for unit in (1, 2):
        table.expect(unit, "Link lost", within=2000 if unit == 1 else 100)
    assert table.grid(1, "own") == grids
    table.cable = "on"
    table.expect(1, "To sink", within=1000)
    table.expect(2, "To sink", within=0)


def test_a_shot_fired_as_the_cable_comes_out_arrives_once(table):
    unit, shots = table.shooter(), len(table.shots())
    table.cable = "off"
    table.fire(unit, table.game().target.untried()[0])
    table.wait(5000)
    table.cable = "on"
    table.wait(1000)
    assert len(table.shots(1)) == len(table.shots(2)) == shots + 1


@pytest.mark.exhaustive
def test_both_may_be_off_at_once_and_come_back_minutes_apart(table):
    shown = table.shots()
    table.unit[2].app = None
    table.restart(1)
    table.press(1, "a")
    table.wait(120_000)
    table.expect(1, "Link lost")
    table.restart(2)
    table.play()
    assert table.shots(1) == table.shots(2)
    assert table.shots()[: len(shown)] == shown


def test_an_older_save_fetches_the_missing_moves_including_its_own(table):
    older = bytes(table.unit[1].flash.contents)
    table.play(until=lambda: len(table.shots()) >= 10)
    table.unit[1].flash = Flash(older)
    table.restart(1)
    table.wait(1000)
    assert same_logs(table)
    assert len(table.game().order) >= 10


def test_a_save_that_lost_its_fleet_makes_the_game_void_on_both():
    table = Table(2)
    table.play(until=lambda: "YOUR FLEET" in table.text(1))
    before_placing = bytes(table.unit[1].flash.contents)
    table.to_battle()
    table.unit[1].flash = Flash(before_placing)
    table.restart(1)
    table.press(1, "a")
    table.expect(1, "Game void This unit's save lost your fleet")
    table.expect(2, "Game void")


def test_logs_that_conflict_are_void_and_never_merged(table):
    unit = table.shooter()
    older = bytes(table.unit[unit].flash.contents)
    first, second = table.game().target.untried()[:2]
    table.fire(unit, first)
    table.unit[unit].flash = Flash(older)
    table.cable = "off"
    table.restart(unit)
    table.saved(unit).play(b"F" + bytes([second]))
    table.press(unit, "a")
    table.cable = "on"
    for number in (1, 2):
        table.expect(number, "Game void")
    assert not same_logs(table)


@pytest.mark.exhaustive
def test_a_third_unit_pauses_the_game_and_leaving_takes_a_confirmation(table):
    second = table.unit[2]
    stranger = Table(1).unit[1]
    stranger.unit_id = b"3333"
    stranger.power_on()
    table.unit[2] = stranger
    table.expect(1, "Different unit")
    table.pause(1)
    table.choose(1, "Leave this game")
    table.press(1, "a b")  # the cursor is on No
    table.unit[2] = second
    table.play()
    assert same_logs(table)


def test_a_cable_that_loops_back_is_named(table):
    table.cable = "loop"
    table.expect(1, "This unit hears itself")


@pytest.mark.parametrize(("version", "advice"), [(0, "older. Update it"), (2, "Update this one")])
def test_a_peer_with_another_protocol_version_is_named(table, version, advice):
    table.cable = "off"
    table.unit[1].hardware.uart.take(frame(bytes([version]) + b"anything at all"))
    table.expect(1, advice, within=500)


def test_a_resignation_while_unplugged_survives_a_restart_and_arrives(table):
    table.cable = "off"
    table.wait(2000)
    table.pause(2)
    table.choose(2, "Resign")
    table.choose(2, "Yes")
    table.expect(2, "You resigned")
    table.restart(2)
    table.cable = "on"
    table.expect(1, "You win! They resigned All: you 1, them 0")
    assert "resigned: 2" in table.console[1]


def test_a_resignation_while_placing_ends_the_game_for_both():
    table = Table(2)
    table.play(until=lambda: "YOUR FLEET" in table.text(1))
    table.pause(1)
    table.choose(1, "Resign")
    table.choose(1, "Yes")
    table.expect(2, "They resigned")


def test_a_peer_that_left_while_unplugged_is_reported(table):
    table.cable = "off"
    table.wait(2000)
    table.pause(2)
    table.choose(2, "Leave this game")
    table.choose(2, "Yes")
    table.cable = "on"
    table.expect(1, "Other unit has left")


@pytest.mark.exhaustive
def test_with_no_reveal_the_result_is_unchecked_and_not_cheated(table):
    def pull_at_the_end():
        if table.game(1).winner is not None:
            table.cable = "off"

    table.each_tick = pull_at_the_end
    table.play(until=lambda: table.cable == "off")
    skip_to_result(table)
    table.expect(1, "Their fleet unchecked")
    table.each_tick, table.cable = None, "on"
    table.expect(1, "All: you ")


def test_a_lie_about_a_hit_is_reported_at_the_end_with_its_square(table):
    log = table.saved(2).log
    honest, lies = log.honest_answer, []

    def lying(fleet):
        move = honest(fleet)
        if move == b"A\x30" and not lies:
            lies.append(log.game.volley[0])
            return answer_move([Answer(MISS, None, None)])
        return move

    log.honest_answer = lying
    table.play()
    name = "ABCDEFGHIJ"[lies[0] // 10] + str(lies[0] % 10 + 1)
    table.expect(1, f"They cheated! {name} was really a hit")


@pytest.mark.parametrize("turn", ["theirs", "ours"])
def test_an_illegal_move_stops_the_game_with_an_explanation(table, turn):
    if table.shooter() != (2 if turn == "theirs" else 1):
        table.fire(table.shooter(), table.game().target.untried()[0])
        table.wait(1000)
    game, log = table.game(2), table.saved(2).log
    square = game.target.shots[0] if turn == "theirs" else game.target.untried()[0]
    log.data.extend(b"\x02F" + bytes([square]))
    table.session(2).changed = True
    table.expect(1, "already tried" if turn == "theirs" else "our move")
    table.restart(1)
    table.press(1, "a")
    table.expect(1, "Stopped")


@pytest.mark.exhaustive
def test_nothing_on_the_cable_or_the_console_gives_a_fleet_away_before_the_end(table):
    table.play(until=lambda: min(sea.unhit for sea in table.game().seas) <= 2)
    wire = table.wire.replace(b"\x7d\x5e", b"\x7e").replace(b"\x7d\x5d", b"\x7d")
    for unit in (1, 2):
        saved = table.saved(unit)
        assert check_fleet(table.fleet(unit))
        assert table.fleet(unit) not in wire
        assert saved.secrets[saved.seat][:16] not in wire
        assert not any("fleet" in line for line in table.console[unit])


def test_endless_junk_cannot_freeze_the_buttons(table):
    uart = table.unit[1].hardware.uart
    table.each_tick = lambda: uart.take(random.randbytes(600))
    cursor = table.app(1).game_screen.cursor
    table.press(1, "down")
    assert table.app(1).game_screen.cursor == (cursor + 10) % 100


@pytest.mark.exhaustive
def test_a_unit_wiped_between_games_gets_the_score_back_from_its_peer():
    table = Table(2)
    table.app(1).settings.games = 3
    table.play(until=lambda: "Next game" in table.text(2))
    wins = table.saved(2).log.match.after(table.game(2)).wins
    table.unit[1].flash = Flash(BLANK)
    table.restart(1)
    table.wait(2000)
    table.choose(2, "Next game")
    table.to_battle()
    assert table.saved(1).log.match.wins == wins
    assert table.session(1).link.cable.state == cable.JOINED
