"""Unit 1 plays a desk, which is unit 2, over its USB lead. Unit 3 may be put on its cable."""

import random
import runpy
import sys
from types import SimpleNamespace

import pytest

from battleship.link import cable
from battleship.link.frames import FrameReader, frame
from battleship.link.status import IN_OWN_GAME, NOBODY, Status
from battleship_sim import firmware
from support.fakes import Uart
from support.table import Table, TableUnit


class UsbPort(Uart):
    """The second serial port. It fails the test wherever a real one would wait for the computer."""

    timeout = write_timeout = None
    connected = False  # a computer has it open, and takes what is `sent` if it cares to

    def read(self, count):
        assert self.timeout == 0 or count <= self.in_waiting
        return super().read(count) or b""

    def reset_output_buffer(self):
        self.sent = b""

    def write(self, data):
        assert self.write_timeout == 0 or len(self.sent + data) <= 256
        self.sent = (self.sent + data)[:256]


class UsbUnit(TableUnit):
    """Its port, and whatever waits there, outlasts a restart."""

    port = None

    def _open_stage(self):
        self.hardware.usb = self.port
        super()._open_stage()


class UsbTable(Table):
    def __init__(self, has_port=True):
        super().__init__(3)
        self.port, self.reading_port, self.heard = UsbPort(), True, b""
        self.cable, self.plugged, self.units = "off", (1, 3), (1, 2)
        self.unit[1] = UsbUnit(1, self.console[1], {})
        self.unit[1].port = self.port if has_port else None
        self.unit[1].power_on()
        self.port.connected = True
        self._tick_desk, self.unit[2].tick = self.unit[2].tick, self._trade
        self.wait(2000)

    def _trade(self):
        sent = self._tick_desk()
        if self.port.connected and self.reading_port:
            self.port.take(sent)
            self.unit[2].hardware.uart.take(self.port.sent)
            self.heard, self.port.sent = self.heard + self.port.sent, b""
        return b""

    def statuses_on_usb(self, ms):
        self.heard = b""
        self.wait(ms)
        return [Status.unpack(message) for message in FrameReader().feed(self.heard)]

    def partner(self):
        """Give the number of the unit that unit 1 is joined to, or None."""
        peer = self.session(1).link.cable.peer
        return peer and next(n for n, unit in self.unit.items() if unit.unit_id == peer.unit)

    def watch(self):
        """Give a set that gathers all that the first two units' screens say from now on."""
        seen = set()
        self.each_tick = lambda: seen.update(self.text(unit) for unit in self.units)
        return seen


def test_a_game_goes_on_through_an_unplugging_and_a_cable_and_comes_out_the_same_at_both_ends():
    table = UsbTable()
    table.play(until=lambda: len(table.shots()) >= 4)
    table.port.connected = False
    for unit in table.units:
        table.expect(unit, "Link lost", 5000)
    table.port.connected = True
    table.play(until=lambda: len(table.shots()) >= 8)
    table.cable = "on"
    table.expect(1, "Different unit", 5000)
    table.expect(2, "Other unit is busy", 5000)
    table.cable = "off"
    table.play()
    assert table.saved(1).log.data == table.saved(2).log.data
    assert table.game().winner is not None


def test_the_unit_speaks_first_and_only_to_a_port_that_is_open():
    table = UsbTable()
    table.reading_port = table.port.connected = False
    table.port.sent = b""
    table.wait(2000)
    assert table.port.sent == b""
    table.port.connected = True
    table.wait(cable.HEARTBEAT_MS + 10)
    [message] = FrameReader().feed(table.port.sent)
    assert Status.unpack(message).unit == table.unit[1].unit_id


@pytest.mark.parametrize("alone", [False, True], ids=["at the menu", "in a game of its own"])
def test_a_port_that_nobody_reads_holds_only_the_newest_frame(alone):
    table = UsbTable()
    table.reading_port = False
    if alone:
        table.choose(1, "Play computer")
    table.wait(10_000)
    [message] = FrameReader().feed(table.port.sent)
    assert bool(Status.unpack(message).flags & IN_OWN_GAME) == alone


@pytest.mark.parametrize("case", ["at the menu", "on the cable", "in a game of its own"])
def test_whatever_comes_in_by_usb_is_read_so_that_the_unit_can_rest(case):
    table = UsbTable()
    table.cable = "on" if case == "on the cable" else "off"
    if case == "in a game of its own":
        table.choose(1, "Play computer")
    table.port.connected = False
    table.port.take(random.randbytes(256))
    table.wait(50)
    assert table.port.in_waiting == 0


def test_a_desk_is_told_that_a_unit_in_a_game_of_its_own_is_busy():
    table = UsbTable()
    table.choose(1, "Play computer")
    table.choose(2, "Play linked")
    table.expect(2, "Other unit is busy")


def test_the_cable_wins_at_once_and_the_desk_gets_the_unit_back_when_it_is_pulled():
    table = UsbTable()
    assert table.partner() == 2
    table.cable = "on"
    table.wait(300)
    assert table.partner() == 3
    told = {(status.flags & IN_OWN_GAME, status.echo) for status in table.statuses_on_usb(2000)}
    assert told == {(IN_OWN_GAME, NOBODY)}
    table.cable = "off"
    table.wait(cable.SILENCE_MS + 100)
    assert table.partner() == 2
    assert table.session(2).link.cable.state == cable.JOINED


def test_a_busy_unit_on_the_cable_wins_too():
    table = UsbTable()
    table.choose(3, "Play computer")
    table.cable = "on"
    table.wait(1000)
    assert [table.session(n).link.cable.state for n in (1, 2)] == [cable.BUSY, cable.BUSY]


@pytest.mark.parametrize("fault", ["junk", "its own echo", "another's broken frames"])
def test_only_another_units_sound_frames_take_it_from_the_desk(fault):
    table, partners = UsbTable(), set()
    broken = frame(Status().pack())[:-2]

    def each_tick():
        if fault != "its own echo":
            table.unit[1].hardware.uart.take(random.randbytes(100) if fault == "junk" else broken)
        partners.add(table.partner())

    table.cable = "loop" if fault == "its own echo" else "off"
    table.each_tick = each_tick
    table.wait(4000)
    assert partners == {2}


def test_half_a_frame_from_each_side_is_no_frame():
    table = UsbTable()
    table.port.connected = False
    table.wait(2000)
    whole = frame(Status().pack())
    for port, half in ((table.port, whole[:15]), (table.unit[1].hardware.uart, whole[15:])):
        port.take(half)
        table.wait(20)
    assert table.session().link.cable.state == cable.SILENT
    table.port.take(whole[15:])
    table.wait(20)
    assert table.session().link.cable.state == cable.DEAF


def test_a_computer_that_echoes_is_not_blamed_on_the_cable():
    table = UsbTable()
    table.reading_port = False
    table.each_tick = lambda: table.port.take(table.port.sent)
    table.wait(2000)
    assert table.session().link.cable.state == cable.SILENT


def test_what_a_desk_sent_before_a_restart_is_not_taken_for_a_desk():
    table = UsbTable()
    table.port.connected = False
    table.port.take(frame(Status().pack()))
    table.restart(1)
    assert table.session().link.cable.state == cable.SILENT


def test_the_restarts_as_a_game_begins_do_not_lose_the_desk():
    table = UsbTable()
    table.unit[1].restart_ms = 1200
    seen = table.watch()
    table.to_battle()
    assert table.unit[1].restarts == 1
    assert not [words for words in seen if "lost" in words or "busy" in words]


def test_a_desk_does_not_show_between_two_units_that_restart_on_their_cable():
    table = UsbTable()
    table.cable, table.units = "on", (1, 3)
    table.unit[1].restart_ms, table.unit[3].restart_ms = 500, 1200
    seen = table.watch()
    table.to_battle()
    assert table.partner() == 3
    assert not [words for words in seen if "Different" in words or "lost" in words]


def test_a_unit_with_no_second_port_plays_on_its_cable_and_alone():
    table = UsbTable(has_port=False)
    table.cable, table.units = "on", (1, 3)
    table.play(until=lambda: len(table.shots()) >= 2)
    table.restart(1)
    for item in ("Play computer", "Replace it"):
        table.choose(1, item)
    table.expect(1, "YOUR FLEET")
    table.expect(3, "Other unit is busy")


@pytest.mark.parametrize(("chip", "asks"), [("RP2040", 1), ("RP2350", 1), ("Espressif", 0)])
def test_boot_py_asks_for_the_second_port_only_where_there_is_room(monkeypatch, chip, asks):
    asked = []
    module = SimpleNamespace(disable=lambda: None, enable=lambda **ports: asked.append(ports))
    with monkeypatch.context() as patch:
        for name in ("usb_cdc", "usb_hid", "usb_midi"):
            patch.setitem(sys.modules, name, module)
        patch.setattr(sys, "platform", chip)
        runpy.run_path(str(firmware.ROOT / "boot.py"))
    assert asked == [{"console": True, "data": True}] * asks
