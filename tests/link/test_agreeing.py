"""Which games may start, and with whom."""

import pytest

from battleship.link import status
from battleship.link.frames import frame
from battleship.rules import parse_options
from battleship.rules.options import SMALL_SEA
from support.scenes import skip_to_result
from support.table import Table

SMALL = {"panel_width": 8, "panel_height": 8}


def resign(table, unit):
    table.session(unit).resign(table.saved(unit).seat)
    for each in table.units:
        skip_to_result(table, each)


def between_games():
    """Give units 1 and 2 one game into a match, and a third that is not plugged in."""
    table = Table(3, games=3)
    table.units = (1, 2)
    table.to_battle()
    resign(table, 2)
    return table


@pytest.mark.parametrize("asked_first", [True, False])
@pytest.mark.parametrize("stayer", [1, 2])
@pytest.mark.sampled
def test_a_third_unit_cannot_take_a_partners_place_in_a_match(stayer, asked_first):
    table = between_games()
    table.choose(stayer, "More")
    table.wait(800)
    if asked_first:
        table.choose(stayer, "Next game")
    table.plugged = (stayer, 3)
    table.wait(1000)
    for _ in range(8):
        table.press(stayer, "a")
        table.press(3, "a")
        table.wait(800)
    table.expect(stayer, "Different unit")
    assert not table.saved(3)
    table.plugged = (1, 2)
    table.to_battle()
    assert table.saved(stayer).log.match.wins == [1, 0]


def test_a_third_unit_can_play_a_fresh_match():
    table = between_games()
    table.plugged = table.units = (1, 3)
    table.press(1, "b")
    table.choose(1, "Play linked")
    table.choose(1, "Replace it")
    table.to_battle()
    assert table.saved(3).log.match.wins == [0, 0]


def test_two_players_can_agree_to_replace_the_game_that_they_are_in():
    table = Table(2).to_battle()
    game = table.saved().log.game_id
    for unit in table.units:
        table.pause(unit)
        for item in ("Main menu", "Play linked", "Replace it"):
            table.choose(unit, item)
        assert table.saved(unit).log.game_id == game
        table.press(unit, "a")
        if unit == 1:
            table.expect(2, "They want a new game")
    table.expect(1, "YOUR FLEET")
    assert table.saved(1).log.game_id == table.saved(2).log.game_id != game


def test_a_unit_in_a_game_of_its_own_is_said_to_be_busy_until_it_is_at_its_menu():
    table = Table(2)
    table.choose(2, "Play computer")
    table.restart(1)
    table.wait(1000)
    table.expect(1, "BATTLESHIP > Play computer")
    table.choose(1, "Play linked")
    table.expect(1, "Other unit is busy")
    table.pause(2)
    for item in ("Main menu", "Play linked", "Replace it"):
        table.choose(2, item)
    table.to_battle()


def speak_as_a_later_release(table, flags, attachment):
    """Keep sending unit 1 a status, and give back the statuses that it sends."""
    theirs = status.Status()
    theirs.unit, theirs.nonce, theirs.echo = b"next", b"1234", table.session().link.cable.nonce
    theirs.flags |= flags
    theirs.attachment = attachment
    table.each_tick = lambda: table.unit[1].hardware.uart.take(frame(theirs.pack()))
    table.wait(300)
    return lambda: status.Status.unpack(table.session().link.cable._message)


@pytest.mark.parametrize(
    "terms", ["80 01 00 02 02 00 00 00 00 40", "00 07 00 02 02 00 00 00 00", "00 01 09 02 02", ""]
)
def test_unknown_terms_are_explained_and_the_other_unit_is_told(terms):
    table = Table()
    ours = speak_as_a_later_release(table, 0, b"O" + bytes.fromhex(terms))
    assert ours().flags & status.CANNOT_READ_OFFER
    table.press(1, "a")
    table.expect(1, "This unit needs an update")


def test_a_unit_whose_offer_cannot_be_read_says_so():
    table = Table()
    speak_as_a_later_release(table, status.CANNOT_READ_OFFER, b"")
    table.press(1, "a a")
    table.expect(1, "The other unit needs an update")


@pytest.mark.parametrize("asker", [1, 2])
def test_hints_for_me_only_are_for_the_player_who_chose_them(asker):
    table = Table(2)
    table.app(asker).settings.options = parse_options("hints-1")
    table.press(asker, "a")
    table.expect(asker, "Hints for you only")
    table.press(asker, "a")
    table.wait(500)
    table.press(3 - asker, "a")
    table.expect(3 - asker, "Hints for them only")
    table.to_battle()
    for _ in range(2):
        unit = table.shooter()
        table.pause(unit)
        assert ("Hint" in table.text(unit)) == (unit == asker)
        table.press(unit, "b a")


@pytest.mark.parametrize("rules", ["salvo", "weapons", "ten-ships bonus-shot"])
@pytest.mark.parametrize("small", [1, 2])
@pytest.mark.sampled
def test_a_big_unit_settles_on_the_small_sea_with_a_small_one(small, rules):
    table, big = Table(2, options=parse_options(rules)), 3 - small
    table.unit[small].settings = SMALL
    table.cable = "off"
    table.restart(small)
    table.wait(2000)
    table.choose(big, "Play linked")
    table.press(big, "a")  # agreed, before it knows of the other's panels
    table.cable = "on"
    table.expect(big, "Quick" if "bonus" in rules else "small-sea")
    table.wait(800)
    table.press(big, "a")
    table.to_battle()
    assert table.game(big).options == parse_options(rules) & 127 | SMALL_SEA


def test_a_small_unit_offers_only_what_fits():
    table = Table(options=parse_options("weapons"), **SMALL)
    seen = ""
    for path in (["Missions", "OK"], ["Game set-up", "Rules"], ["Game set-up", "Rules", "Custom"]):
        table.press(1, "b b b")
        for item in path:
            table.choose(1, item)
        for _ in range(12):
            table.press(1, "down")
            seen += table.text(1)
    assert all(words in seen for words in ("Keep apart", "Quick", "salvo"))
    assert not any(
        words in seen for words in ("ocean", "Morskoy", "Advanced", "weapons", "ten-ships")
    )
    table.press(1, "b b b")
    table.play("Play computer")
    assert table.game().options == SMALL_SEA


def test_a_big_game_is_not_resumed_on_small_panels():
    table = Table().to_battle("Play computer")
    table.unit[1].settings = SMALL
    table.restart()
    table.press(1, "a")
    table.expect(1, "That game needs 10x10 LEDs")
