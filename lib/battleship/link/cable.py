"""This unit's end of the cable: who is at the other end, and when to speak."""

from __future__ import annotations

from battleship.link.frames import FrameReader, frame
from battleship.link.status import IN_OWN_GAME, NOBODY, STATUS_SIZE, VERSION, Status

HEARTBEAT_MS = 200
RETRY_MS = 60  # while an attached move has not been taken
SILENCE_MS = 1500

# What is at the other end. All but the first are troubles, and sync.py numbers some more.
JOINED = 0
SILENT = 1
LOOPED = 2
OLDER = 3
NEWER = 4
DEAF = 5  # a unit that has not yet shown that it hears this one
BUSY = 6  # a unit that is playing a game of its own


class Cable:
    """Each tick, call `receive`, then `announce` if there is news, and then `transmit`.

    `unit` is the same for life. `nonce` is new at every power-up, so a status that echoes
    it was written since then, and cannot be old news.
    """

    def __init__(self, unit: bytes, nonce: bytes) -> None:
        self.unit = unit
        self.nonce = nonce
        self.state = SILENT
        self.peer: Status | None = None  # only while JOINED
        self.reader = FrameReader()
        self._echo = NOBODY
        self._heard = self._sent = b""
        self._ms_since_heard = self._ms_since_sent = 0
        self.announce(Status())

    @property
    def hears_a_unit(self) -> bool:
        """Whether sound frames are coming in, other than this unit's own."""
        return self.state not in (SILENT, LOOPED)

    def receive(self, data: bytes | None, elapsed_ms: int) -> bool:
        """Take in what came since the last call. Return True if there is news of the peer."""
        self._ms_since_sent += elapsed_ms
        self._ms_since_heard += elapsed_ms
        messages = self.reader.feed(data) if data else None
        if not messages and self._ms_since_heard <= SILENCE_MS:
            return False
        self._ms_since_heard = 0
        message = messages[-1] if messages else b""
        if message == self._heard:
            return False
        self._heard = message
        self.peer = None
        self.state = self._understand(message)
        return True

    def announce(self, status: Status) -> None:
        """Set the status to repeat."""
        status.unit, status.nonce, status.echo = self.unit, self.nonce, self._echo
        self._message = status.pack()
        self._period = RETRY_MS if status.offset else HEARTBEAT_MS

    def transmit(self, early: bool = False) -> bytes | None:
        """Give the bytes to send now: the announced status, if it is new, due again or `early`."""
        if not early and self._message == self._sent and self._ms_since_sent < self._period:
            return None
        self._sent, self._ms_since_sent = self._message, 0
        return frame(self._message)

    def _understand(self, message: bytes) -> int:
        if message and message[0] != VERSION:
            return NEWER if message[0] > VERSION else OLDER
        if len(message) < STATUS_SIZE:
            self._echo = NOBODY
            return SILENT
        status = Status.unpack(message)
        if status.nonce == self.nonce:
            return LOOPED
        self._echo = status.nonce
        if status.flags & IN_OWN_GAME:
            return BUSY
        if status.echo != self.nonce:
            return DEAF
        self.peer = status
        return JOINED
