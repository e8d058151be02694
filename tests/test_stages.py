"""The unit restarts between its menus and a game, and when memory runs out. Nothing is lost."""

import pytest

from battleship.device.buttons import A
from battleship.stages import GAME
from battleship.storage import save
from battleship_sim import firmware
from battleship_sim.board.flash import Flash
from support.driver import simulator
from support.fakes import Event, Restart, power_up
from support.scenes import hulls, screens_seen, solo, win
from support.table import Table


def to_menu(table, unit=1):
    table.pause(unit)
    table.choose(unit, "Main menu")


def test_each_game_and_each_return_to_the_menus_begins_with_a_restart():
    table = solo(level="beginner")
    unit = table.unit[1]
    assert unit.restarts == 1
    to_menu(table)
    table.choose(1, "Resume game")
    assert unit.restarts == 3
    win(table)
    table.choose(1, "Rematch")
    table.expect(1, "YOUR FLEET")
    assert unit.restarts == 4


def test_a_setting_and_a_half_placed_fleet_outlast_a_trip_to_the_menus():
    table = Table()
    table.choose(1, "Play computer")
    table.choose(1, "Place by hand")
    table.press(1, "a a")
    table.pause(1)
    table.choose(1, "Stop placing")
    placed = hulls(table)
    table.pause(1)
    table.choose(1, "Unit settings")
    table.press(1, "down a b down down a")  # mute, and at once to the main menu
    table.expect(1, "Resume game")
    table.choose(1, "Resume game")
    table.expect(1, "Go on placing")
    assert (hulls(table), len(placed), table.app().settings.mute) == (placed, 9, True)


def test_notices_are_for_power_up_and_not_for_every_restart():
    table = Table(panel_size=16)
    table.expect(1, "need a supply")
    table.press(1, "a a")
    table.expect(1, "YOUR FLEET")
    to_menu(table)
    table.expect(1, "> Resume game")


def test_a_unit_that_is_not_saving_keeps_its_game_by_not_restarting():
    table = Table(first=0)
    table.unit[1].flash = flash = Flash(bytes(4096))
    table.restart()
    table.press(1, "b")
    table.to_battle("Play computer")
    table.fire(1, 44)
    to_menu(table)
    table.choose(1, "Resume game")
    table.expect(1, "at E5")
    assert (table.unit[1].restarts, flash.writes) == (0, 0)


@pytest.mark.parametrize("times", [(1200, 1200), (1200, 300), (300, 1200)])
def test_linked_units_start_a_game_with_no_word_of_a_lost_link(times):
    table = Table(2)
    table.unit[1].restart_ms, table.unit[2].restart_ms = times
    seen = set()
    table.each_tick = lambda: seen.update(table.text(unit) for unit in table.units)
    table.to_battle()
    assert [table.unit[unit].restarts for unit in table.units] == [1, 1]
    assert not [words for words in seen if "lost" in words or "not in" in words]


def test_a_resumed_game_with_no_cable_still_says_so():
    table = Table(2).to_battle()
    table.cable = "off"
    table.restart()
    table.press(1, "a")
    table.expect(1, "Link lost", 2000)


@pytest.mark.parametrize("units", [1, 2])
@pytest.mark.parametrize("leave", [Table.restart, to_menu], ids=["power cut", "pause menu"])
@pytest.mark.sampled
def test_a_finished_game_is_not_offered_to_resume(units, leave):
    table = Table(units)
    table.play("Play linked" if units == 2 else "Play computer")
    table.wait(1000)
    leave(table, 1)
    assert not [words for words in screens_seen(table, 500) if "Resume" in words]
    table.choose(1, "Last game")
    table.expect(1, "> Rematch")
    leave(table, 1)
    table.choose(1, "Play computer")
    table.expect(1, "YOUR FLEET")


def test_a_void_game_is_dropped_when_it_is_left_by_the_pause_menu():
    table = Table(2).to_battle()
    table.saved().stop(bytes([2]))
    table.session().changed = True
    table.expect(1, "Game void")
    to_menu(table)
    table.expect(1, "BATTLESHIP")
    assert "Resume" not in table.text(1)


def test_a_solo_game_reads_the_cable_empty_so_that_it_can_rest():
    table = Table(2)
    table.choose(1, "Play computer")
    table.wait(3000)
    table.unit[1].tick()
    assert table.unit[1].hardware.uart.in_waiting == 0


def test_a_unit_that_resumes_before_its_menu_has_heard_the_cable_still_says_that_it_is_busy():
    table = Table(2)
    table.choose(1, "Play computer")
    table.unit[1].power_on()
    table.press(1, "a")
    table.choose(2, "Play linked")
    table.expect(2, "Other unit is busy")


def with_fault(tmp_path, fault):
    (tmp_path / "broken.py").write_text(fault + (firmware.ROOT / "code.py").read_text())
    return simulator(tmp_path, code=tmp_path / "broken.py")


def to_first_shot(units):
    units.play("Play computer", until=lambda: "To sink" in units.text(1))
    units.expect(1, "Your turn")  # with no arrow pressed, since one may be made to fail
    units.press(1, "a")
    units.wait(3000)


LEFT_RUNS_OUT = """
from battleship.device import buttons
def step_cursor(square, button, *size):
    if button == buttons.LEFT:
        raise MemoryError("no room")
    return square + 1
buttons.step_cursor = step_cursor
"""


@pytest.mark.exhaustive
def test_when_memory_runs_out_the_unit_goes_back_to_the_game_and_crashes_only_if_that_fails(
    tmp_path,
):
    with with_fault(tmp_path, LEFT_RUNS_OUT) as units:
        to_first_shot(units)
        for square in ("A1", "A2"):
            units.press(1, "left")
            units.wait(500)
            assert "at " + square in units.text(1)
            assert units.console[1][-2:] == ["# MemoryError: no room", "# saved game found"]
            units.press(1, "right a")
            units.wait(3000)
        for _ in range(2):
            assert "Crashed" not in units.text(1)
            units.press(1, "left")
            units.wait(500)
        units.expect(1, "Crashed: broken.py line 5 MemoryError")
        units.press(1, "a")
        units.choose(1, "Resume game")
        units.expect(1, "at A3")


@pytest.mark.exhaustive
def test_a_bot_that_runs_out_of_memory_gets_a_fresh_heap_and_then_the_blame(tmp_path):
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots" / "hog.py").write_text("def choose_shot(view):\n    raise MemoryError\n")
    with simulator(tmp_path) as units:
        units.choose(1, "Game set-up")
        units.press(1, "left left left b")
        units.play("Play computer", until=lambda: "hog.py" in units.text(1))
        units.expect(1, "hog.py line 2: MemoryError")
        assert units.console[1].count("# saved game found") == 2


@pytest.mark.parametrize("oled", ["ssd1306", "sh1106"])
@pytest.mark.sampled
def test_the_grids_and_the_oled_stay_lit_through_a_restart(tmp_path, oled):
    (tmp_path / "settings.toml").write_text("BATTLESHIP_OLED = " + oled)
    with simulator(tmp_path) as units:
        [unit] = units.desk.units
        units.play("Play computer", until=lambda: "Your turn" in units.text(1))
        units.pause(1)
        units.press(1, "up")
        units.do("hold 1 a")
        while "Pass and play" not in units.text(1):
            units.wait(1)
            assert any(map(any, unit.picture("own")))
            assert units.text(1)
            assert units.now < 20_000
        units.do("release 1 a")
        units.wait(500)
        assert "> Resume game" in units.text(1)  # letting go of A, with its bounce, is no press


def test_a_setting_that_had_to_wait_for_room_is_saved_before_a_restart():
    table = solo(level="beginner")
    journal = table.session().journal
    while journal.free > table.saved().reserve:
        journal.append(b"zzzzzzz")
    table.pause(1)
    table.choose(1, "Unit settings")
    table.press(1, "down a b b")
    assert not journal.latest(save.PREFERENCES)
    win(table)
    table.choose(1, "Rematch")
    assert (table.unit[1].restarts, table.app().settings.mute) == (2, True)


def test_presses_during_a_restart_choose_nothing(monkeypatch):
    table = Table()

    def with_two_taps(*arguments):
        hardware, *rest = power_up(*arguments)
        times = range(hardware.time - 400, hardware.time, 100)
        hardware.keys.queue = [Event(A, n % 2 == 0, time) for n, time in enumerate(times)]
        return hardware, *rest

    monkeypatch.setattr("support.table.power_up", with_two_taps)
    table.choose(1, "Play computer")
    assert "> Place at random" in table.text(1)


def test_a_press_counts_as_soon_as_the_new_screen_is_being_drawn(monkeypatch):
    table = Table()

    def with_a_quick_tap(*arguments):
        hardware, *rest = power_up(*arguments)
        flush = hardware.text.flush

        def flush_and_tap():
            flush()
            hardware.sleep(30)  # sending pixels takes time
            hardware.keys.queue = [Event(A, True, hardware.time)]

        hardware.text.flush = flush_and_tap
        return hardware, *rest

    monkeypatch.setattr("support.table.power_up", with_a_quick_tap)
    table.choose(1, "Play computer")
    assert "> Ready" in table.text(1)


@pytest.mark.parametrize("held_ms", range(46, 62, 2))
@pytest.mark.sampled
def test_a_key_that_is_let_go_as_the_unit_restarts_does_not_press_again(tmp_path, held_ms):
    with simulator(tmp_path) as units:
        units.expect(1, "> Play computer")
        units.wait(100)
        units.do(f"press 1 a {held_ms}")
        units.wait(500)
        assert "> Place at random" in units.text(1)


def test_a_linked_game_that_ends_behind_the_menu_keeps_the_arrow():
    table = Table(2).to_battle()
    to_menu(table)
    table.session(2).resign(table.saved(2).seat)
    table.expect(1, "> Last game")
    table.press(1, "a")
    table.expect(1, "You win!")


def test_a_retry_is_not_remembered_through_a_power_cut():
    table = solo()
    with pytest.raises(Restart):
        table.unit[1].stages.change(GAME, retry=True)
    assert table.unit[1].stages.retrying
    table.restart()
    assert not table.unit[1].stages.retrying


NO_ROOM_TO_SAVE = """
from battleship.storage.journal import Journal
def rewrite(self, records):
    raise MemoryError("no gap")
Journal.rewrite = rewrite
"""


def test_the_crash_screen_shows_and_restarts_even_if_no_note_can_be_saved(tmp_path):
    with with_fault(tmp_path, NO_ROOM_TO_SAVE) as units:
        units.press(1, "a")
        units.expect(1, "Crashed: broken.py line 4 MemoryError")
        units.press(1, "a")
        units.expect(1, "> Play computer")
