"""Stand-ins for the classes that talk to the chip's pins."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from battleship_sim.board.chip import CALL_MS, Chip

LED_MS = 0.03
I2C_BITS_A_BYTE = 9
UART_FIFO = 32


@dataclass(frozen=True)
class Pin:
    """Stands in for `microcontroller.Pin`."""

    id: str


class Part:
    """Something that holds pins until `deinit`."""

    chip: ClassVar[Chip]

    def __init__(self, *pins: str) -> None:
        for pin in pins:
            self.chip.claim(pin)
        self._pins = pins

    def deinit(self) -> None:
        """Let go of the pins."""
        self.chip.claimed.difference_update(self._pins)
        self._pins = ()

    def __enter__(self) -> Part:
        return self

    def __exit__(self, *_details: object) -> None:
        self.deinit()


class Gpio(Part):
    """What Blinka's `digitalio` drives."""

    IN, OUT, OPEN_DRAIN, PULL_UP, PULL_DOWN = range(5)

    def __init__(self, pin: str) -> None:
        super().__init__(pin)
        self.id = pin
        self._mode = self.IN
        self._level = 0

    def init(self, mode: int = IN, pull: int | None = None) -> None:
        """Set the direction and the pull."""
        self._mode, self._level = mode, int(pull == self.PULL_UP)

    def value(self, level: int | None = None) -> int:
        """Read or set the level."""
        if level is not None:
            self._level = level
        else:
            self.chip.spend(CALL_MS)
        return 0 if self.chip.grounded(self.id) else self._level


def neopixel_write(output: object, data: bytearray) -> None:
    """Stand in for the function of this name: tap the bytes on their way to the LEDs."""
    chip = Part.chip
    chip.spend(LED_MS * len(data) / 3)
    chip.report.frames.append((chip.now, output._pin.id, bytes(data)))  # type: ignore[attr-defined]


class I2C(Part):
    """Stands in for `busio.I2C`."""

    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000, timeout: int = 255) -> None:
        wiring = self.chip.wiring
        if wiring.oled == "none" or (scl.id, sda.id) != (wiring.pins["scl"], wiring.pins["sda"]):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        super().__init__(scl.id, sda.id)
        self._byte_ms = 1000 * I2C_BITS_A_BYTE / frequency
        self._locked = False

    def try_lock(self) -> bool:
        """Take the bus, if it is free."""
        free, self._locked = not self._locked, True
        return free

    def unlock(self) -> None:
        """Free the bus."""
        self._locked = False

    def scan(self) -> list[int]:
        """List the addresses that reply."""
        return [self.chip.wiring.address]

    def writeto(
        self, address: int, buffer: bytes, *, start: int = 0, end: int | None = None
    ) -> None:
        """Send bytes to the OLED."""
        if address not in self.scan():
            raise OSError(19, "No such device")
        self.chip.report.i2c.append(bytes(buffer[start:end]))
        self.chip.now += self._byte_ms * len(buffer)


class UART(Part):
    """Stands in for `busio.UART`. When its buffer is full, newer bytes vanish."""

    def __init__(
        self,
        tx: Pin,
        rx: Pin,
        *,
        baudrate: int = 9600,
        timeout: float = 1,
        receiver_buffer_size: int = 64,
    ) -> None:
        super().__init__(tx.id, rx.id)
        self.baudrate = baudrate
        self.timeout = timeout
        self._capacity = receiver_buffer_size + UART_FIFO
        self._waiting = b""
        self._tx_wired = tx.id == self.chip.wiring.pins["tx"]
        if rx.id == self.chip.wiring.pins["rx"]:
            self.chip.on_receive = self._take

    @property
    def in_waiting(self) -> int:
        """The bytes ready to be read."""
        self.chip.spend(CALL_MS)
        return len(self._waiting)

    def read(self, nbytes: int | None = None) -> bytes | None:
        """Give up to so many bytes, or None if none came in time."""
        return self._read(self._capacity if nbytes is None else nbytes, b"")

    def readline(self) -> bytes | None:
        """Give the bytes up to a newline, or those that came in time."""
        return self._read(self._capacity, b"\n")

    def readinto(self, buffer: bytearray) -> int | None:
        """Fill a buffer, and count the bytes."""
        data = self.read(len(buffer)) or b""
        buffer[: len(data)] = data
        return len(data) or None

    def reset_input_buffer(self) -> None:
        """Throw away what is waiting."""
        self._waiting = b""

    def write(self, data: bytes) -> int:
        """Send bytes, whether or not anybody is there."""
        if self._tx_wired:
            self.chip.report.sent += bytes(data)
        self.chip.spend(CALL_MS + max(0, len(data) - UART_FIFO) * 10_000 / self.baudrate)
        return len(data)

    def _take(self, data: bytes) -> None:
        self._waiting = (self._waiting + data)[: self._capacity]

    def _read(self, count: int, ending: bytes) -> bytes | None:
        give_up = self.chip.now + self.timeout * 1000
        while self.in_waiting < count and self.chip.now < give_up:
            if ending and ending in self._waiting:
                break
            self.chip.spend(1)
        if ending and ending in self._waiting:
            count = self._waiting.index(ending) + 1
        data, self._waiting = self._waiting[:count], self._waiting[count:]
        return data or None


class PWMOut(Part):
    """Stands in for `pwmio.PWMOut`, and reports the piezo's pitch."""

    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        super().__init__(pin.id)
        self._heard = pin.id == self.chip.wiring.pins["buzzer"]
        self._variable = variable_frequency
        self._frequency = frequency
        self.duty_cycle = duty_cycle

    @property
    def frequency(self) -> int:
        """The pitch in Hz."""
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        if not self._variable:
            raise AttributeError("PWM frequency not writable when variable_frequency is False")
        if hertz <= 0:
            raise ValueError("Invalid frequency")
        self._frequency = hertz
        self.duty_cycle = self._duty_cycle

    @property
    def duty_cycle(self) -> int:
        """How much of each cycle is high, out of 65535."""
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, share: int) -> None:
        self._duty_cycle = share
        if self._heard:
            self.chip.report.pitch = self._frequency if 0 < share < 0xFFFF else 0
