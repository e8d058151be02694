"""The chip's nvm, with its erase rule, and power that fails on purpose."""

from array import array
from collections.abc import Callable
from typing import overload

from battleship_sim.board.arguments import between, position

SIZE = 4096
UID_SIZE = 8  # the chip's id, which it reads from its flash
BLANK = b"\xff" * SIZE


class PowerCut(BaseException):
    """The power failed. Like the real thing, `except Exception` does not stop it."""


class Flash:
    """Stands in for `microcontroller.nvm`.

    If `fate` is set, it is asked before each write what share of the bytes to program before
    the power fails, or None to let the write pass.
    """

    def __init__(self, contents: bytes = BLANK) -> None:
        self.contents = bytearray(contents)
        self.fate: Callable[[], float | None] | None = None
        self.writes = 0
        self.erases = 0

    def __len__(self) -> int:
        return SIZE

    @overload
    def __getitem__(self, where: int) -> int: ...
    @overload
    def __getitem__(self, where: slice) -> bytearray: ...
    def __getitem__(self, where: int | slice) -> int | bytearray:
        self._span(where)
        return self.contents[where]

    def __setitem__(self, where: int | slice, value: int | bytes | bytearray) -> None:
        first, last = self._span(where)
        if not isinstance(where, slice):
            between("bytes", value, 0, 255)
        elif not isinstance(value, bytes | bytearray | memoryview | array):
            raise NotImplementedError("array/bytes required on right side")
        wanted = self.contents[:]
        wanted[where] = value  # type: ignore[index, assignment]
        if len(wanted) != SIZE:
            raise ValueError("Slice and value different lengths.")
        share = self.fate() if self.fate else None
        self.writes += 1
        if self.contents[first:last] != BLANK[first:last]:
            self.contents[:] = BLANK
            self.erases += 1
        if share is None:
            self.contents[:] = wanted
            return
        changes = [at for at in range(SIZE) if wanted[at] != self.contents[at]]
        for at in changes[: int(len(changes) * share)]:
            self.contents[at] = wanted[at]
        raise PowerCut

    def _span(self, where: int | slice) -> tuple[int, int]:
        if not isinstance(where, slice):
            first = position(self, where, SIZE)
            return first, first + 1
        if where.step not in (None, 1):
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return where.indices(SIZE)[:2]
