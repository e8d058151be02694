"""Stands in for `usb_cdc`. A simulated unit has its second port, but no computer ever opens it."""

from battleship_sim.board.pins import Part
from battleship_sim.programs.fault import advised


class DataPort:
    """Stands in for `usb_cdc.data`. Nothing comes in, and what is written is lost."""

    __slots__ = ("timeout", "write_timeout")
    connected = False
    in_waiting = out_waiting = 0

    def __init__(self) -> None:
        self.timeout: float | None = None
        self.write_timeout: float | None = None

    def read(self, size: int = -1) -> bytes:
        """Wait for as long as `timeout` says, which at first is for ever."""
        while size and self.timeout is None:
            Part.chip.sleep(1)
        Part.chip.sleep(self.timeout if size and self.timeout else 0)
        return b""

    readline = read

    def write(self, data: bytes) -> int:
        """Say that it was all sent."""
        Part.chip.sleep(0)
        return len(data)

    def flush(self) -> None:
        """Do nothing, as both buffers are empty."""

    reset_input_buffer = reset_output_buffer = flush


def lacking(name: str) -> object:
    """Refuse the rest of the module, saying so where a board has it."""
    error = AttributeError(f"'module' object has no attribute '{name}'")
    if name == "console":
        raise advised(error, "A board has usb_cdc.console, but the simulator does not: use print()")
    raise error
