"""Units are updated one at a time: a new one plays an old one, and opens what it saved."""

from pathlib import Path

import pytest

from battleship.rules import parse_options
from support.releases import FirstUnit, SecondUnit, unpack
from support.table import Table


@pytest.fixture(scope="module", autouse=True)
def _old_firmware(tmp_path_factory):
    for release in (1, 2):
        unpack(release, tmp_path_factory.mktemp("release"))


def with_old_unit(old, units=2, kind=FirstUnit, **settings):
    table = Table(units, **settings)
    for unit in table.unit.values():
        unit.restart_ms = 1200
    table.unit[old] = kind(old, table.console[old], {})
    table.restart(old)
    return table


def record(table, unit):
    return [line for line in table.console[unit] if not line.startswith("#")]


@pytest.mark.parametrize("rules", ["none", "name-hits salvo hints"])
@pytest.mark.parametrize("old", [1, 2], ids=["old leads", "new leads"])
@pytest.mark.exhaustive
def test_an_old_unit_and_a_new_one_finish_a_match_through_a_restart_of_each(old, rules):
    table = with_old_unit(old)
    for unit in table.units:
        table.app(unit).settings.options, table.app(unit).settings.games = parse_options(rules), 3
    for unit, shots in ((1, 10), (2, 30)):
        table.play(until=lambda shots=shots: len(table.shots()) >= shots)
        table.restart(unit)
    table.play()
    table.wait(1000)
    assert record(table, 1) == record(table, 2)
    assert record(table, 1).count("rules: " + rules) >= 2
    assert table.app(old).engine.log.data == table.saved(3 - old).log.data
    assert all("match!" in table.text(unit) for unit in table.units)


@pytest.mark.parametrize("rules", ["weapons", "small-sea salvo"])
@pytest.mark.parametrize("old", [1, 2], ids=["old leads", "new leads"])
@pytest.mark.sampled
def test_a_unit_of_the_second_release_finishes_a_match_under_its_rules_too(old, rules):
    table = with_old_unit(old, kind=SecondUnit)
    for unit in table.units:
        table.app(unit).settings.options, table.app(unit).settings.games = parse_options(rules), 3
    for unit, shots in ((1, 10), (2, 30)):
        table.play(until=lambda shots=shots: len(table.shots()) >= shots)
        table.restart(unit)
    table.play()
    table.wait(1000)
    assert record(table, 1) == record(table, 2)
    assert table.game(old).options == parse_options(rules)
    assert all("match!" in table.text(unit) for unit in table.units)


@pytest.mark.parametrize("word", ["small-sea", "ten-ships", "weapons", "hints-1", "hints-2"])
@pytest.mark.parametrize("old", [1, 2])
@pytest.mark.sampled
def test_a_new_rule_against_an_old_unit_asks_for_an_update_and_offers_to_do_without(old, word):
    table, new = with_old_unit(old, options=parse_options("name-hits " + word)), 3 - old
    table.press(new, "a")
    table.expect(new, "The other unit needs an update")
    table.expect(new, "A: use older rules")
    table.play(until=lambda: len(table.shots()) >= 2 if table.saved(new) else False)
    assert table.game(new).options in (0, parse_options("name-hits"))


def test_an_offer_made_before_an_old_unit_is_plugged_in_gives_way_to_its_offer():
    table = with_old_unit(2, options=parse_options("weapons"))
    table.cable = "off"
    table.wait(2000)
    table.choose(1, "Play linked")
    table.press(1, "a")
    table.cable = "on"
    table.expect(1, "needs an update")
    table.wait(500)
    table.press(2, "a a")
    table.expect(1, "They want to play Classic")


def test_a_unit_with_small_panels_says_that_an_old_unit_needs_an_update():
    table = with_old_unit(2, panel_width=8, panel_height=8)
    table.press(1, "a")
    table.expect(1, "needs an update")
    assert "older rules" not in table.text(1)


@pytest.mark.parametrize(("position", "level"), [(3, "hard"), (5, "second.py")])
def test_an_old_save_resumes_with_its_settings_and_is_upgraded_at_the_next_game(position, level):
    Path("bots").mkdir()
    for name in ("first.py", "second.py"):
        Path("bots", name).write_text("def choose_shot(view):\n    return view.untried[0]\n")
    table = with_old_unit(1, units=1)
    chosen = {"options": 17, "games": 3, "scoring": 2, "first": 0, "brightness": 50, "mute": True}
    vars(table.app().settings).update(chosen, level=position, theme="colour-blind", swap=False)
    table.play(
        "Play computer", until=lambda: len(table.shots()) >= 10 and "Your turn" in table.text(1)
    )
    before, flash = bytes(table.app().engine.log.data), table.unit[1].flash
    table = Table()
    table.unit[1].flash = flash
    for _ in range(2):
        table.restart()
        assert table.saved().log.data == before
        assert table.saved().opponent == level.encode()
        table.wait(2000)
    flash_version = flash.contents[4]
    table.press(1, "a")
    table.pause(1)
    table.choose(1, "Resign")
    table.choose(1, "Yes")
    table.play("Play computer", until=lambda: "YOUR FLEET" in table.text(1))
    Path("bots", "added.py").write_text("")
    table.restart()
    assert (flash_version, flash.contents[4]) == (1, 3)
    assert {name: getattr(table.app().settings, name) for name in chosen} == chosen
    assert (table.app().settings.level, table.app().settings.theme) == (level, "colour-blind")
    assert table.saved().log.match.wins == [0, 1]
