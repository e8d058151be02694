"""`--link usb`: finds a real unit by its own USB lead, and finds it again after an unplugging.

A unit shows two serial ports. Its console is never opened. The other is known by the name that
CircuitPython gives it, and nothing is written there until a frame has come from it, since any
CircuitPython board may have such a port.
"""

import errno
import os
import sys
import time
from pathlib import Path

import serial
from adafruit_board_toolkit import circuitpython_serial

from battleship.link.frames import FrameReader

CHUNK = 4096
SILENT_SECONDS = 2.0  # a unit that has been quiet for so long is not reading either
WRITE_SECONDS = 2.0

# Each fits on the window's one line.
NO_UNIT = "waiting for a unit: plug in its USB lead, which must carry data"
ONLY_A_CONSOLE = "the board has only a console: run battleship deploy, eject it, and replug it"
NOT_THE_SAME = "waiting for the same unit: to play the other one, replug that"
SEVERAL = "{count} boards: unplug one, or use --link {names}"
FORBIDDEN = "no permission for {name}: join the group {group}, and log in again"
IN_USE = "{name} is in use: close the other simulator, page or serial monitor"
SILENT = "waiting for {name} to speak: the unit must be running the game"
JOINED = "joined to the unit on {name}"


class NotThereError(OSError):
    """There is no unit to play yet."""


class UsbLine:
    """A line, as ports.py has them. Its methods raise OSError, and `status` then says why."""

    def __init__(self) -> None:
        self.status = NO_UNIT
        self._port = serial.Serial(timeout=0.002, write_timeout=WRITE_SECONDS, exclusive=True)
        self._reader = FrameReader()
        self._heard_at: float | None = None
        self._serial_number: str | None = None  # of the board whose port is open
        self._partner: str | None = None  # the same, once it has proved to be a unit
        self._bystanders: set[str | None] = set()  # boards that were there when it left

    @property
    def is_open(self) -> bool:
        """Whether there is a port to trade with."""
        return self._port.is_open

    def open(self) -> None:
        """Find the unit and open its port. Raise NotThereError if waiting may be all it takes."""
        name, self._serial_number = self._find()
        self._port.port = name
        try:
            self._port.open()
        except OSError as error:
            if error.errno in (errno.ENOENT, errno.ENODEV, errno.ENXIO):  # it is coming, or going
                raise self._not_there(NO_UNIT) from None
            self.status = _why_refused(name, error)
            raise OSError(self.status) from None
        self._reader, self._heard_at = FrameReader(), None
        self.status = SILENT.format(name=name)

    def trade(self, outgoing: bytes) -> bytes:
        """Give what has come in. Send some bytes if a unit is speaking, and otherwise lose them."""
        incoming = self._port.read(CHUNK)
        if self._reader.feed(incoming):
            self._heard_at, self._partner = time.monotonic(), self._serial_number
        speaking = self._heard_at is not None and time.monotonic() - self._heard_at < SILENT_SECONDS
        self.status = (JOINED if speaking else SILENT).format(name=self._port.port)
        if speaking and outgoing:
            self._port.write(outgoing)
        return incoming

    def close(self) -> None:
        """Let go of the port."""
        if self._port.is_open:
            self.status = NO_UNIT
            self._port.close()

    def _find(self) -> tuple[str, str | None]:
        """Give the name of the port to open, and its board's serial number."""
        try:
            boards = {p.device: p.serial_number for p in circuitpython_serial.data_comports()}
            consoles = () if boards else circuitpython_serial.repl_comports()
        except (OSError, TypeError, ValueError):  # a device went as it was being listed
            raise self._not_there(self.status) from None
        if self._partner:  # a unit that was only charging must not take its place
            self._bystanders, self._partner = set(boards.values()) - {self._partner}, None
        self._bystanders &= set(boards.values())
        names = sorted(name for name, number in boards.items() if number not in self._bystanders)
        if len(names) > 1:
            self.status = SEVERAL.format(count=len(names), names=" or ".join(names))
            raise OSError(self.status)
        if not names:
            why = NOT_THE_SAME if boards else ONLY_A_CONSOLE if consoles else NO_UNIT
            raise self._not_there(why)
        return names[0], boards[names[0]]

    def _not_there(self, status: str) -> NotThereError:
        self.status = status
        return NotThereError(status)


def _why_refused(name: str, error: OSError) -> str:
    # Windows lets one program have a port, and pyserial gives its refusal no number.
    if error.errno in (errno.EBUSY, errno.EAGAIN) or sys.platform == "win32":
        return IN_USE.format(name=name)
    if error.errno == errno.EACCES:
        return FORBIDDEN.format(name=name, group=_group_of(name))
    return f"cannot open {name}: {os.strerror(error.errno) if error.errno else error}"


def _group_of(name: str) -> str:
    try:
        return Path(name).group()
    except (OSError, KeyError):
        return "dialout"
