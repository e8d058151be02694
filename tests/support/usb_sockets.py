"""A computer's USB sockets. Each serial port is a pseudo-terminal, which pyserial lists."""

import contextlib
import os
import sys

import pytest
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

CONSOLE, DATA = "CircuitPython CDC control", "CircuitPython CDC2 control"
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="stands in for Linux's list")


class Socket:
    """The device's end of one serial port."""

    def __init__(self, interface, serial_number):
        import tty

        self.end, self._other_end = os.openpty()
        tty.setraw(self._other_end)
        os.set_blocking(self.end, False)
        self.name = os.ttyname(self._other_end)
        self.listing = ListPortInfo(self.name)
        self.listing.interface, self.listing.serial_number = interface, serial_number

    def read(self):
        with contextlib.suppress(BlockingIOError):
            return os.read(self.end, 4096)
        return b""

    def write(self, data):
        with contextlib.suppress(BlockingIOError):
            os.write(self.end, data)

    def close(self):
        os.close(self.end)
        os.close(self._other_end)


class Sockets:
    """Use it in a `with`. Meanwhile the computer has no serial ports but these."""

    def __init__(self):
        self._plugged = []
        self._patch = pytest.MonkeyPatch()

    def __enter__(self):
        self._patch.setattr(list_ports, "comports", lambda: [s.listing for s in self._plugged[:]])
        return self

    def __exit__(self, *_details):
        self.unplug(*self._plugged)
        self._patch.undo()

    def plug(self, *interfaces, serial_number="E661"):
        """Plug in a device, and give its ports."""
        ports = [Socket(interface, serial_number) for interface in interfaces]
        self._plugged = self._plugged + ports
        return ports

    def unplug(self, *ports):
        self._plugged = [port for port in self._plugged if port not in ports]
        for port in ports:
            port.close()
