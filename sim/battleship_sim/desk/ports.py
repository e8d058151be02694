"""A cable that leaves the machine: a serial port, a pyserial URL, USB, or a listening socket.

Like a real cable, each loses what nobody is there to hear, and `exchange` never waits.
"""

import contextlib
import queue
import socket
import sys
import threading
import time
from typing import TYPE_CHECKING, Protocol
from urllib.parse import urlsplit

import serial

from battleship_sim.errors import UserError
from battleship_sim.listening import listen

if TYPE_CHECKING:
    from battleship_sim.desk.usb import UsbLine

BAUD = 115200
CHUNK = 4096
RETRY_SECONDS = 0.3
STALE_SECONDS = 2.0  # a peer this quiet has gone, and a newcomer may take its place

if sys.platform == "win32":
    _PORT_ERRORS = (OSError,)
else:  # pyserial lets this one through, if a device is pulled out as it is being opened
    import termios

    _PORT_ERRORS = (OSError, termios.error)


class Port(Protocol):
    """What a desk needs of the far end of its cable."""

    @property
    def status(self) -> str:
        """Words for the player."""

    def exchange(self, outgoing: bytes) -> bytes:
        """Send some bytes, and give those that have come."""

    def close(self) -> None:
        """Let go."""


class NamedLine:
    """A port or URL that the user has named. Its methods may wait, and may raise OSError."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._port = serial.serial_for_url(
            name, BAUD, timeout=0.002, write_timeout=None, do_not_open=True
        )

    @property
    def is_open(self) -> bool:
        """Whether there is a port to trade with."""
        return self._port.is_open

    @property
    def status(self) -> str:
        """Words for the player."""
        return f"{'joined to' if self.is_open else 'waiting for'} {self._name}"

    def open(self) -> None:
        """Open the port."""
        self._port.open()

    def trade(self, outgoing: bytes) -> bytes:
        """Send some bytes, and give what has come in."""
        self._port.write(outgoing)
        return self._port.read(CHUNK)

    def close(self) -> None:
        """Let go of the port."""
        self._port.close()


def _named_line(name: str) -> NamedLine:
    line = NamedLine(name)
    if not name.startswith(("socket://", "rfc2217://")):
        line.open()  # a desk may start before its peer, but a port must exist
    elif not (urlsplit(name).hostname and urlsplit(name).port):
        raise ValueError("it needs a host and a port, like socket://127.0.0.1:5757")
    return line


def _usb_line() -> "UsbLine":
    from battleship_sim.desk.usb import NotThereError, UsbLine  # it loads some of the firmware

    line = UsbLine()
    try:
        line.open()
    except NotThereError as error:  # a demo or a script shows no status
        print(f"--link usb: {error}", file=sys.stderr)
    return line


class SerialPort:
    """Opens a port, a URL or "usb", and again whenever it fails. A thread does the waiting."""

    def __init__(self, name: str) -> None:
        self._outgoing: queue.Queue[bytes] = queue.Queue(64)
        self._incoming: queue.Queue[bytes] = queue.Queue(64)
        self._closed = threading.Event()
        try:
            self._line = _usb_line() if name.lower() == "usb" else _named_line(name)
        except (ValueError, OSError) as error:
            raise UserError(f"--link {name}: {error}") from None
        threading.Thread(target=self._pump, daemon=True).start()

    @property
    def status(self) -> str:
        """Words for the player."""
        return self._line.status

    def exchange(self, outgoing: bytes) -> bytes:
        """Trade bytes with the thread."""
        if outgoing and self._line.is_open:
            with contextlib.suppress(queue.Full):
                self._outgoing.put_nowait(outgoing)
        return drain(self._incoming)

    def close(self) -> None:
        """Stop the thread."""
        self._closed.set()

    def _pump(self) -> None:
        line = self._line
        while not self._closed.is_set():
            try:
                if not line.is_open:
                    line.open()
                if data := line.trade(drain(self._outgoing)):
                    with contextlib.suppress(queue.Full):
                        self._incoming.put_nowait(data)
            except _PORT_ERRORS:
                line.close()
                drain(self._outgoing)
                self._closed.wait(RETRY_SECONDS)
        line.close()


def drain(chunks: queue.Queue[bytes]) -> bytes:
    """Take all that is waiting."""
    return b"".join(chunks.get_nowait() for _ in range(chunks.qsize()))


class Listener:
    """Takes one peer at a time, on loopback unless a host is named."""

    def __init__(self, address: str) -> None:
        self._servers = listen(address)
        host, port = self._servers[0].getsockname()[:2]
        self.status = self._waiting = f"listening on {host}:{port}"
        self._peer: socket.socket | None = None
        self._heard_at = 0.0

    def exchange(self, outgoing: bytes) -> bytes:
        """Let a peer in, if there is room, and trade bytes with it."""
        for server in self._servers:
            self._admit(server)
        if not self._peer:
            return b""
        try:
            with contextlib.suppress(BlockingIOError):
                self._peer.send(outgoing)
            data = self._peer.recv(CHUNK)
        except BlockingIOError:
            return b""
        except OSError:
            data = b""
        if data:
            self._heard_at = time.monotonic()
        else:
            self._hang_up()
        return data

    def close(self) -> None:
        """Hang up, and stop listening."""
        self._hang_up()
        for server in self._servers:
            server.close()

    def _admit(self, server: socket.socket) -> None:
        try:
            newcomer, address = server.accept()
        except OSError:
            return
        if self._peer and time.monotonic() - self._heard_at < STALE_SECONDS:
            newcomer.close()
            return
        self._hang_up()
        newcomer.setblocking(False)
        newcomer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._peer, self._heard_at = newcomer, time.monotonic()
        self.status = f"joined to {address[0]}"

    def _hang_up(self) -> None:
        if self._peer:
            self._peer.close()
        self._peer, self.status = None, self._waiting
