"""A cable that leaves the machine: a serial port, a pyserial URL, or a listening socket.

Like a real cable, each loses what nobody is there to hear, and `exchange` never waits.
"""

import contextlib
import errno
import queue
import socket
import threading
import time
from urllib.parse import urlsplit

import serial

from battleship_sim.errors import UserError

BAUD = 115200
CHUNK = 4096
RETRY_SECONDS = 0.3
STALE_SECONDS = 2.0  # a peer this quiet has gone, and a newcomer may take its place


class SerialPort:
    """Opens a port or URL, and opens it again whenever it fails. A thread does the waiting."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.status = f"waiting for {name}"
        self._outgoing: queue.Queue[bytes] = queue.Queue(64)
        self._incoming: queue.Queue[bytes] = queue.Queue(64)
        self._closed = threading.Event()
        try:
            self._port = serial.serial_for_url(
                name, BAUD, timeout=0.002, write_timeout=None, do_not_open=True
            )
            if not name.startswith(("socket://", "rfc2217://")):
                self._port.open()  # a desk may start before its peer, but a port must exist
            elif not (urlsplit(name).hostname and urlsplit(name).port):
                raise ValueError("it needs a host and a port, like socket://127.0.0.1:5757")
        except (ValueError, OSError) as error:
            raise UserError(f"--link {name}: {error}") from None
        threading.Thread(target=self._pump, daemon=True).start()

    def exchange(self, outgoing: bytes) -> bytes:
        """Trade bytes with the thread."""
        if outgoing and self._port.is_open:
            with contextlib.suppress(queue.Full):
                self._outgoing.put_nowait(outgoing)
        return _drain(self._incoming)

    def close(self) -> None:
        """Stop the thread."""
        self._closed.set()

    def _pump(self) -> None:
        port = self._port
        while not self._closed.is_set():
            try:
                if not port.is_open:
                    port.open()
                self.status = f"joined to {self._name}"
                port.write(_drain(self._outgoing))
                if data := port.read(CHUNK):
                    with contextlib.suppress(queue.Full):
                        self._incoming.put_nowait(data)
            except OSError:
                self.status = f"waiting for {self._name}"
                port.close()
                self._closed.wait(RETRY_SECONDS)
        port.close()


def _drain(chunks: queue.Queue[bytes]) -> bytes:
    return b"".join(chunks.get_nowait() for _ in range(chunks.qsize()))


class Listener:
    """Takes one peer at a time, on loopback unless a host is named."""

    def __init__(self, address: str) -> None:
        host, _, port = address.rpartition(":")
        host = host.strip("[]")
        if not (port.isdecimal() and 0 < int(port) < 65536):
            raise UserError(f"--listen {address}: give a port from 1 to 65535, like --listen 5757")
        # A peer's "localhost" may mean either address, and Windows and macOS try IPv6 first.
        hosts = ["127.0.0.1", "::1"] if host.lower() in ("", "localhost") else [host]
        self._servers: list[socket.socket] = []
        for name in hosts:
            family = socket.AF_INET6 if ":" in name else socket.AF_INET
            try:
                self._servers.append(socket.create_server((name, int(port)), family=family))
                self._servers[-1].setblocking(False)
            except (OSError, UnicodeError, TypeError) as error:
                taken = getattr(error, "errno", 0) == errno.EADDRINUSE
                if taken or not self._servers:  # a computer need not have IPv6
                    self._stop_listening()
                    cause = f"port {port} is in use: choose another" if taken else error
                    raise UserError(f"--listen {address}: {cause}") from None
        self.status = self._waiting = f"listening on {hosts[0]}:{port}"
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
        self._stop_listening()

    def _stop_listening(self) -> None:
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


Port = SerialPort | Listener
