"""`--link usb`, on a computer whose serial ports are pseudo-terminals."""

import contextlib
import errno
import os
import time

import pytest
import serial
from serial.tools import list_ports

from battleship.link.frames import frame
from battleship.link.status import Status
from battleship_sim.desk import ports, usb
from battleship_sim.desk.ports import SerialPort
from support.usb_sockets import CONSOLE, DATA, Sockets, needs_linux

pytestmark = needs_linux
FRAME = frame(Status().pack())


@pytest.fixture
def sockets(monkeypatch):
    monkeypatch.setattr(ports, "RETRY_SECONDS", 0.005)
    with Sockets() as sockets:
        yield sockets


def linked():
    return contextlib.closing(SerialPort("usb"))


def soon(condition):
    return any(condition() or time.sleep(0.005) for _ in range(2000))


def talk(port, unit):
    """Check that bytes go both ways, once the unit has spoken."""
    assert soon(lambda: unit.write(FRAME) or FRAME in port.exchange(b""))
    assert port.status == usb.JOINED.format(name=unit.name)
    assert soon(lambda: (port.exchange(b"x"), unit.read())[1].startswith(b"x"))


def chatter(port):
    for _ in range(20):
        port.exchange(b"x")
        time.sleep(0.003)


def test_it_waits_for_a_unit_and_finds_it_again_under_a_new_name(sockets, capsys):
    with linked() as port:
        assert port.status == usb.NO_UNIT
        assert capsys.readouterr().err == f"--link usb: {usb.NO_UNIT}\n"
        first = sockets.plug(CONSOLE, DATA)
        talk(port, first[1])
        old_name = os.open(first[1].name, os.O_RDONLY | os.O_NOCTTY)  # so that it stays taken
        sockets.unplug(*first)
        assert soon(lambda: port.status == usb.NO_UNIT)
        _, data = sockets.plug(CONSOLE, DATA)
        os.close(old_name)
        assert data.name != first[1].name
        talk(port, data)


def test_nothing_is_written_to_a_console_or_to_any_device_that_has_sent_no_frame(sockets):
    others = sockets.plug(None, "Arduino", CONSOLE)
    [data] = sockets.plug(DATA)
    with linked() as port:
        for other in others:
            other.write(FRAME)
        data.write(b"temperature ~ 21 ~\n" + FRAME[:-3] + b"~")
        assert soon(lambda: port.exchange(b"x"))
        chatter(port)
        assert port.status == usb.SILENT.format(name=data.name)
        assert [device.read() for device in (*others, data)] == [b""] * 4


def test_nothing_piles_up_for_a_unit_that_has_stopped_its_game(sockets, monkeypatch):
    _, data = sockets.plug(CONSOLE, DATA)
    with linked() as port:
        talk(port, data)
        with monkeypatch.context() as patch:
            patch.setattr(usb, "SILENT_SECONDS", 0.01)
            assert soon(lambda: port.status == usb.SILENT.format(name=data.name))
            data.read()
            chatter(port)
            assert data.read() == b""
        talk(port, data)


def test_a_board_with_only_a_console_is_explained_and_waited_for(sockets):
    old = sockets.plug(CONSOLE)
    with linked() as port:
        assert port.status == usb.ONLY_A_CONSOLE
        sockets.unplug(*old)
        talk(port, sockets.plug(CONSOLE, DATA)[1])


def test_two_units_are_both_named(sockets, battleship):
    names = [sockets.plug(CONSOLE, DATA, serial_number=number)[1].name for number in "12"]
    status, _, error = battleship("script", "--link", "usb")
    assert status == 2
    assert "2 boards: unplug one, or use --link " + " or ".join(sorted(names)) in error


def test_a_unit_that_was_only_charging_does_not_take_the_place_of_one_that_is_unplugged(sockets):
    ours = sockets.plug(CONSOLE, DATA)
    with linked() as port:
        talk(port, ours[1])
        other = sockets.plug(CONSOLE, DATA, serial_number="other")
        for _ in range(2):
            sockets.unplug(*ours)
            assert soon(lambda: port.status == usb.NOT_THE_SAME)
            ours = sockets.plug(CONSOLE, DATA)
            talk(port, ours[1])
        sockets.unplug(*ours, *other)
        assert soon(lambda: port.status == usb.NO_UNIT)
        chatter(port)
        talk(port, sockets.plug(CONSOLE, DATA, serial_number="other")[1])


def test_a_second_simulator_is_told_that_the_port_is_in_use(sockets, battleship):
    _, data = sockets.plug(CONSOLE, DATA)
    with linked() as port:
        status, _, error = battleship("script", "--link", "usb")
        assert (status, f"{data.name} is in use: close" in error) == (2, True)
        talk(port, data)


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (errno.EACCES, "no permission for {}: join the group "),
        (errno.EBUSY, "{} is in use"),
        (errno.EIO, "cannot open {}: Input/output error"),
    ],
)
def test_a_refusal_is_explained_and_one_that_comes_later_is_waited_out(
    sockets, battleship, monkeypatch, number, words
):
    def refuse(_port):
        raise serial.SerialException(number, "could not open port")

    with linked() as port:
        with monkeypatch.context() as patch:
            patch.setattr(serial.Serial, "open", refuse)
            _, data = sockets.plug(CONSOLE, DATA)
            status, _, error = battleship("script", "--link", "usb")
            assert (status, words.format(data.name) in error) == (2, True)
            assert soon(lambda: port.status.startswith(words.format(data.name)))
        talk(port, data)


@pytest.mark.parametrize("moment", ["listed", "opened"])
def test_a_device_that_goes_just_as_it_is_reached_does_not_end_the_search(
    sockets, monkeypatch, moment
):
    import termios

    tries = []

    def vanish(*_port):
        tries.append(moment)
        if moment == "listed":
            int(None)  # as pyserial does, with a file that has gone
        raise termios.error(errno.EIO, os.strerror(errno.EIO))

    with linked() as port:
        with monkeypatch.context() as patch:
            place = (list_ports, "comports") if moment == "listed" else (serial.Serial, "open")
            patch.setattr(*place, vanish)
            _, data = sockets.plug(CONSOLE, DATA)
            assert soon(lambda: len(tries) > 1)
        talk(port, data)
