"""The whole wizard, by its buttons."""

import pytest

from battleship.device.buttons import HOLD_B, NAMES, A, B
from battleship.device.text import COLUMNS, ROWS, wrap
from battleship.screens.wizard.questions import Questions
from battleship.screens.wizard.steps import WIRING, run_wizard
from battleship.settings.file import parse
from battleship_sim.board.flash import BLANK, Flash
from battleship_sim.board.wiring import parse_wiring, wired_for
from support.builder import Builder
from support.driver import simulator
from support.fakes import power_up

UNUSUAL = "size=16x10,start=bottom-right,own-lines=columns,order=rgb,chain,swap,oled=sh1106"


class Bench:
    """A unit on fake hardware, with a builder at its buttons. `instead` may overrule a press."""

    def __init__(self, wiring="", nvm=BLANK, in_file=None, instead=lambda count: None):
        self.flash = Flash(nvm)
        self.hardware, self.settings, self.journal = power_up(self.flash, in_file)
        self.wiring = parse_wiring(wiring)
        self.builder = Builder(self.wiring, self.hardware)
        self.instead, self.presses, self.said = instead, 0, []
        self.wishes = ["yes", "keep it"]  # the answers that only a person can choose
        self.hardware.buttons = self
        self.hardware.open_oled = lambda: None

    def run(self):
        run_wizard(self.hardware, self.settings, self.journal)
        return " ".join(self.said)

    def after_restart(self):
        return wired_for(power_up(self.flash)[1])

    def forget(self, _now):
        pass

    def poll(self, _now):
        self.hardware.time += 100
        self.presses += 1
        assert self.presses < 1000
        words = " ".join(" ".join(self.hardware.lines()).split())
        self.said.append(words)
        overruled = self.instead(self.presses)
        return self.press_for(words) if overruled is None else overruled

    def press_for(self, words):
        question, _, answer = words.partition(" A: ok")[0].partition(" > ")
        if "WIZARD" in words:
            return A if self.settings.oled == self.wiring.oled else B
        if "TEST Press" in words:
            button = words.split()[3].lower()
            return None if self.wiring.pins[button] == "NONE" else NAMES.index(button)
        if not answer:
            return A
        if answer.startswith("(use"):
            right = False
        elif "beeps" in question:
            right = (answer == "yes") == (self.wiring.pins["buzzer"] == self.settings.pin_buzzer)
        elif "Keep this" in question or "other data" in question:
            right = answer == self.wishes[0] and self.wishes.pop(0)
        else:
            right = self.builder.agrees(question, answer)
        return A if right else NAMES.index("down")


@pytest.fixture(autouse=True)
def _no_text_is_cut_off(monkeypatch):
    show = Questions.show

    def checked(self, words, last_line="Hold B: leave"):
        assert len(wrap(words)) < ROWS, words
        assert len(last_line) <= COLUMNS
        assert "Hold B" in last_line or words == "Saved."
        show(self, words, last_line)

    monkeypatch.setattr(Questions, "show", checked)


@pytest.mark.parametrize("wiring", ["", "size=8", "size=32", UNUSUAL])
def test_what_it_finds_is_saved_and_its_lines_for_the_file_say_the_same(wiring, capsys):
    bench = Bench(wiring)
    bench.wishes.insert(0, "see its settings")
    bench.run()
    assert bench.after_restart() == bench.wiring
    lines = [line[2:] for line in capsys.readouterr().out.split("\n") if line[:6] == "# BATT"]
    found, problems = parse("\n".join(lines).encode(), [])
    assert (wired_for(power_up(Flash(), found)[1]), problems) == (bench.wiring, [])


def test_holding_b_at_any_point_leaves_with_nothing_changed():
    whole = Bench(UNUSUAL)
    whole.run()
    for last in range(1, whole.presses + 1):
        bench = Bench(UNUSUAL, instead=lambda count, last=last: HOLD_B if count == last else None)
        before = [getattr(bench.settings, name) for name in WIRING]
        bench.settings.mute = True
        bench.run()
        assert [getattr(bench.settings, name) for name in WIRING] == before
        assert (bench.presses, bench.flash.writes, bench.hardware.strips) == (last, 0, [])
        assert (bench.hardware.sound.mute, any(bench.hardware.pitches[-1:])) == (True, False)


@pytest.mark.parametrize("nvm", [BLANK, bytes(range(256)) * 16], ids=["blank", "foreign"])
def test_tapping_a_saves_nothing_and_erases_nothing(nvm):
    bench = Bench(nvm=nvm, instead=lambda count: A if count < 300 else HOLD_B)
    bench.run()
    assert (bench.presses, bench.flash.writes) == (300, 0)


@pytest.mark.parametrize("wish", ["keep it", "erase it"])
def test_other_data_in_the_save_memory_is_erased_only_when_asked(wish):
    bench = Bench("size=8", nvm=bytes(range(256)) * 16)
    bench.wishes[1] = wish
    said = bench.run()
    assert (bench.flash.writes == 0) == ("PANEL_WIDTH = 8" in said) == (wish == "keep it")
    assert (bench.after_restart() == bench.wiring) == (wish == "erase it")


def test_a_unit_that_is_playing_without_saving_does_not_say_saved():
    bench = Bench("size=8", nvm=bytes(range(256)) * 16)
    bench.journal.set_aside()
    shown, write = [], bench.hardware.text.write
    bench.hardware.text.write = lambda lines: shown.append(lines[0]) or write(lines)
    assert "only until the unit is off" in bench.run()
    assert "Saved." not in shown


def test_it_names_the_pin_of_each_part_that_fails():
    said = Bench("pin-left=none,pin-buzzer=GP19", in_file={"pin_rx": "VOLTAGE_MONITOR"}).run()
    for advice in ("No LEFT press came. Check its wires to GP8", "wires to GP18", "VOLTAGE_MON"):
        assert advice in said


def open_at_power_up(units):
    for command in ("power 1 off", "hold 1 b", "power 1 on", "wait 1200", "release 1 b"):
        units.do(command)
    units.wait(100)


@pytest.mark.exhaustive
def test_holding_b_again_brings_back_the_menu_even_from_the_wrong_oled_driver(tmp_path):
    (tmp_path / "settings.toml").write_text("BATTLESHIP_OLED = sh1106")
    with simulator(tmp_path) as units:
        [unit] = units.desk.units
        before = units.text(1), unit.picture("own"), unit.nvm
        open_at_power_up(units)
        units.expect(1, "SET-UP WIZARD")
        units.press(1, "b")
        units.wait(500)
        units.press(1, "a")
        units.wait(500)
        assert "BUTTON TEST" not in units.text(1)
        units.do("press 1 b 700")
        units.wait(700)
        assert (units.text(1), unit.picture("own"), unit.nvm) == before


@pytest.mark.exhaustive
def test_on_the_real_drivers_it_mends_a_wrongly_wired_unit_for_good(tmp_path):
    with simulator(tmp_path, wiring=UNUSUAL) as units:
        [unit], bench = units.desk.units, Bench(UNUSUAL)
        bench.builder.lights = lambda grid: {
            divmod(place, 16): ("red", "green", "blue")[rgb.index(max(rgb))]
            for place, rgb in enumerate(unit.picture(grid))
            if any(rgb)
        }
        open_at_power_up(units)
        units.do("cable loop")
        units.press(1, "b")
        bench.settings.oled = "sh1106"
        units.expect(1, "SET-UP WIZARD")
        while "Play computer" not in (words := " ".join(units.text(1).split())):
            assert units.now < 60_000, words
            if "Hold B" in words and "Listening" not in words:
                units.press(1, NAMES[bench.press_for(words)])
            units.wait(200)
        assert "both work" in " ".join(units.console[1])
        for command in ("power 1 off", "power 1 on", "wait 600"):
            units.do(command)
        units.expect(1, "Play computer")
        assert wired_for(power_up(Flash(unit.nvm))[1]) == unit.wiring
