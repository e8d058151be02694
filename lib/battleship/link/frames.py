"""Frames: messages that can be picked out of a noisy stream of bytes.

A frame is a message and its CRC-32 between two FLAG bytes. FLAG never occurs inside, so
whatever was lost or garbled, the reader is back in step at the next one.
"""

from __future__ import annotations

import struct
from binascii import crc32

FLAG = b"\x7e"
_ESCAPE = b"\x7d"
_ESCAPED_FLAG = b"\x7d\x5e"
_ESCAPED_ESCAPE = b"\x7d\x5d"
MAX_MESSAGE = 64
_MAX_FRAME = 2 * (MAX_MESSAGE + 4)  # if every byte had to be escaped


def checksum(data: bytes | bytearray | memoryview) -> bytes:
    """Give the CRC-32 of some data, as four bytes."""
    return struct.pack(">I", crc32(data))


def frame(message: bytes) -> bytes:
    """Wrap a message for the cable."""
    body = message + checksum(message)
    return FLAG + body.replace(_ESCAPE, _ESCAPED_ESCAPE).replace(FLAG, _ESCAPED_FLAG) + FLAG


class FrameReader:
    """Turns bytes back into messages. It never holds more than one frame's worth."""

    def __init__(self) -> None:
        self.dropped = 0
        self._partial = b""

    def feed(self, data: bytes) -> list[bytes]:
        """Take in some bytes, and list the sound messages that they complete."""
        pieces = (self._partial + data).split(FLAG)
        # One byte too many is enough to know later that the frame was too long.
        self._partial = pieces.pop()[: _MAX_FRAME + 1]
        messages = []
        for piece in pieces:
            if not piece:
                continue
            body = piece.replace(_ESCAPED_FLAG, FLAG).replace(_ESCAPED_ESCAPE, _ESCAPE)
            if 4 < len(body) <= MAX_MESSAGE + 4 and checksum(body[:-4]) == body[-4:]:
                messages.append(body[:-4])
            else:
                self.dropped += 1
        return messages
