"""The second serial port, on real CircuitPython. These are slow, and need the firmware."""

import contextlib
import time

import pytest

from battleship.link.frames import FrameReader
from battleship.link.status import IN_OWN_GAME, Status
from battleship_sim.deploy.bundle import drive_files
from battleship_sim.desk.desk import Desk
from battleship_sim.desk.ports import SerialPort
from battleship_sim.desk.unit import Build
from battleship_sim.desk.views.script import Script
from support.driver import Driver
from support.emulator import rig, why_unavailable
from support.usb_sockets import CONSOLE, DATA, Sockets, needs_linux

pytestmark = pytest.mark.skipif(bool(why_unavailable()), reason=why_unavailable())
BOOT_MS = 12_000
STEP_MS = 20


class UnitAndDesk(Driver):
    """Unit 1 is on the rig. Unit 2 is the simulator, with `--link usb`. They share a clock."""

    def __init__(self, pico, desk, sockets):
        super().__init__(None, 2)
        self.pico, self.desk, self._sockets = pico, desk, sockets
        self._simulated = Driver(Script(desk).ask, 1)
        self.console = {1: pico.console[1], 2: self._simulated.console[1]}
        self.ports = []

    def plug(self):
        """The computer lists what the firmware itself says that it has."""
        self.pico.do("usb 1 plug")
        self.wait(300)
        listed = self.pico.do("usb 1 ports")["ports"]
        self.ports = self._sockets.plug(*[port["interface"] for port in listed])
        self.pico.do("usb 1 open")  # a pseudo-terminal has no DTR
        deadline = time.monotonic() + 30
        while self.ports[1].name not in self.desk.port.status:
            assert time.monotonic() < deadline, self.desk.port.status
            time.sleep(0.01)

    def unplug(self):
        assert self.ports[0].read() == b"", "something was typed into the console"
        self.pico.do("usb 1 unplug")
        self._sockets.unplug(*self.ports)
        self.ports = []

    def wait(self, ms):
        for _ in range(0, ms, STEP_MS):
            self.now += STEP_MS
            self.pico.wait(STEP_MS)
            if self.ports:
                self.ports[1].write(heard(self.pico))
                if sent := self.ports[1].read():
                    self.pico.do(f"usb 1 write {sent.hex()}")
            self.desk.run(STEP_MS)

    def do(self, command):
        name, unit, *words = command.split()
        driver = self.pico if unit == "1" else self._simulated
        if name != "press":
            return driver.do(" ".join([name, "1", *words]))
        for action in ("hold", "release"):
            reply = driver.do(f"{action} 1 {words[0]}")
            self.wait(60)
        return reply


@contextlib.contextmanager
def unit_and_desk(drive):
    with (
        Sockets() as sockets,
        rig(hold_kb=12, flags=["--watch-heap"]) as pico,
        Desk([Build(drive, seed=1)], port=SerialPort("usb")) as desk,
    ):
        pico.expect(1, "Play computer", BOOT_MS)
        yield UnitAndDesk(pico, desk, sockets)


def heard(units):
    return bytes.fromhex(units.do("usb 1 read")["bytes"])


def statuses(units, ms):
    """Give what unit 1 says on its second port in the next so long."""
    heard(units)
    units.wait(ms)
    return [Status.unpack(message) for message in FrameReader().feed(heard(units))]


@needs_linux
def test_a_unit_finishes_a_game_against_the_simulator_through_unpluggings(battleship, tmp_path):
    with unit_and_desk(tmp_path) as both:
        both.plug()
        both.expect(2, "linked")
        seen = set()
        both.play(until=lambda: len(both.shots(2)) >= 6, each_look=lambda: seen.add(both.text(2)))
        assert not [words for words in seen if "lost" in words]  # although both have restarted

        both.unplug()  # with a supply of its own
        for unit in both.units:
            both.expect(unit, "Link lost", 5000)
        both.plug()
        both.play(until=lambda: len(both.shots(2)) >= 12)

        both.unplug()  # with none
        both.do("power 1 off")
        both.expect(2, "Link lost", 5000)
        both.do("power 1 on")
        both.expect(1, "Resume game", BOOT_MS)
        both.plug()
        both.play()
        both.wait(1000)
        both.unplug()
        assert both.do("heap 1")["memory_errors"] == []
        assert both.shots(1) == both.shots(2)

    verdicts = []
    for unit in both.units:
        (tmp_path / "log.txt").write_text("\n".join(both.console[unit]))
        status, out, _ = battleship("referee", "log.txt")
        verdicts.append((status, out.splitlines()[-1]))
    assert verdicts[0] == verdicts[1]
    assert (verdicts[0][0], verdicts[0][1][:7]) == (0, "winner:")


def test_a_port_that_is_open_and_never_read_does_not_slow_a_game():
    with rig() as units:
        units.expect(1, "Play computer", BOOT_MS)
        assert [port["interface"] for port in units.do("usb 1 ports")["ports"]] == [CONSOLE, DATA]
        units.do("usb 1 ignore")
        units.wait(4000)  # long enough to fill its buffer twice
        units.play("Play computer", until=lambda: "Your turn" in units.text(1))
        units.do("usb 1 write " + "7e00" * 1000)
        units.wait(5000)
        for _ in range(9):
            assert units.do("press 1 right")["led_ms"] < 15
            units.wait(300)  # for the OLED to finish, which would hold up the next press
        units.play("Play computer", until=lambda: len(units.shots()) >= 4)
        assert heard(units) == b""
        units.do("usb 1 open")
        waiting = statuses(units, 20)
        assert 1 <= len(waiting) <= 3  # one that was on its way, and the newest
        assert waiting[-1].flags & IN_OWN_GAME
        units.do("usb 1 close")
        assert statuses(units, 1000) == []


COUNT_RESTS = b"""
import time
from battleship.device import hardware
class Sleeper:
    naps = 0
    def sleep(self, seconds):
        time.sleep(seconds)
        self.naps += 1
        if self.naps % 100 == 0:
            print("rested")
hardware.time = Sleeper()
"""


@pytest.mark.parametrize("buttons", ["", "a"], ids=["at the menu", "in a game of its own"])
def test_a_computer_that_writes_and_never_reads_lets_the_unit_rest(buttons):
    def rests():
        before = units.console[1].count("rested")
        units.wait(3000)
        return units.console[1].count("rested") - before

    with rig(files={"code.py": COUNT_RESTS + drive_files(source=True)["code.py"]}) as units:
        units.expect(1, "Play computer", BOOT_MS)
        units.press(1, buttons)
        units.wait(2000)
        usual = rests()
        units.do("usb 1 ignore")
        units.do("usb 1 write " + "00" * 1000)
        assert rests() >= 0.85 * usual > 5


def test_the_cable_wins_and_the_computer_gets_the_unit_back():
    def busy():
        return {bool(status.flags & IN_OWN_GAME) for status in statuses(units, 1000)}

    with rig(units=2) as units:
        units.do("cable loop")
        units.expect(1, "Play computer", BOOT_MS)
        units.do("usb 1 open")
        assert busy() == {False}
        units.do("cable on")
        units.play(until=lambda: len(units.shots(2)) >= 2)
        assert busy() == {True}
        units.do("cable off")
        units.wait(1600)
        assert busy() == {False}


def test_a_unit_with_an_old_boot_py_has_only_a_console_and_plays():
    with rig(files={"boot.py": b"import usb_hid\nusb_hid.disable()\n"}) as units:
        units.expect(1, "Play computer", BOOT_MS)
        assert [port["interface"] for port in units.do("usb 1 ports")["ports"]] == [CONSOLE]
        units.play("Play computer", until=lambda: len(units.shots()) >= 2)


OWN_PROGRAM = b"""
import usb_cdc
from battleship.handheld import Handheld
unit = Handheld()
unit.send("Ahoy")
unit.write("Ready")
usb_cdc.data.write(usb_cdc.data.readline().upper())
unit.write("Cable: " + str(unit.receive()))
unit.wait_for_button()
"""


def test_a_pupils_program_keeps_the_cable_and_has_the_second_port_to_itself():
    with rig(files={"code.py": OWN_PROGRAM}) as units:
        units.do("cable loop")
        units.expect(1, "Ready", BOOT_MS)
        units.do("usb 1 open")
        units.wait(100)
        units.do("usb 1 write " + b"hello\n".hex())
        units.expect(1, "Cable: Ahoy")
        assert heard(units) == b"HELLO\n"
