"""Stand-ins for `busio`: the UART to the cable, I2C to the OLED, and SPI to nothing."""

from collections.abc import Iterator
from enum import Enum

from battleship_sim.board.arguments import between, number, readable, whole, writable
from battleship_sim.board.chip import CALL_MS
from battleship_sim.board.pins import Part, Pin, check_open, free, in_use, wired

I2C_BITS_A_BYTE = 9
I2C_FASTEST = 1_000_000
UART_FIFO = 32


def _present(**pins: Pin | None) -> None:
    for name, pin in pins.items():
        if pin is not None:
            free(pin, name)


def _peripheral(kind: str, buses: set[int], pins_fit: bool) -> str:
    """Name the one peripheral that some pins belong to, if it is free."""
    if len(buses) != 1 or not pins_fit:
        raise ValueError("Invalid pins")
    name = f"{kind}{min(buses)}"
    if name in Part.chip.claimed:
        raise in_use(name, f"{kind} peripheral in use")
    return name


class _Lockable(Part):
    _locked = False

    def try_lock(self) -> bool:
        """Take the bus, if it is free."""
        check_open(self._held)
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        """Free the bus."""
        check_open(self._held)
        self._locked = False

    def _check_lock(self) -> None:
        check_open(self._held)
        if not self._locked:
            raise RuntimeError("Function requires lock")


class I2C(_Lockable):
    """Stands in for `busio.I2C`."""

    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000, timeout: int = 255) -> None:
        buses = {free(scl, "scl").number // 2 % 2, free(sda, "sda").number // 2 % 2}
        bus = _peripheral("I2C", buses, (scl.number % 2, sda.number % 2) == (1, 0))
        if whole(frequency) > I2C_FASTEST:
            raise ValueError(f"frequency must be <= {I2C_FASTEST}")
        if self.chip.wiring.oled == "none" or not (wired(scl, "scl") and wired(sda, "sda")):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        super().__init__(scl, sda, peripheral=bus)
        self._byte_ms = 1000 * I2C_BITS_A_BYTE / max(1, frequency)

    def scan(self) -> list[int]:
        """List the addresses that reply."""
        self._check_lock()
        return [self.chip.wiring.address]

    def probe(self, address: int) -> bool:
        """Tell whether an address replies."""
        return whole(address) in self.scan()

    def writeto(
        self, address: int, buffer: bytes, *, start: int = 0, end: int | None = None
    ) -> None:
        """Send bytes to the OLED."""
        data = readable(buffer)[start:end]
        self._transfer(address, len(data))
        self.chip.report.i2c.append(data)

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        """Read the OLED's status, which is 0 while it is on."""
        view = writable(buffer)[start:end]
        self._transfer(address, len(view))
        view[:] = bytes(len(view))

    def writeto_then_readfrom(
        self,
        address: int,
        out_buffer: bytes,
        in_buffer: bytearray,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        """Write, then read."""
        self.writeto(address, out_buffer, start=out_start, end=out_end)
        self.readfrom_into(address, in_buffer, start=in_start, end=in_end)

    def _transfer(self, address: int, count: int) -> None:
        if not self.probe(address):
            raise OSError(19, "No such device")
        self.chip.now += self._byte_ms * count


class SPI(_Lockable):
    """Stands in for `busio.SPI`. Nothing is wired to it, so it reads zeros."""

    def __init__(self, clock: Pin, MOSI: Pin | None = None, MISO: Pin | None = None) -> None:  # noqa: N803
        _present(clock=free(clock, "clock"), MOSI=MOSI, MISO=MISO)
        roles = {role: pin.number for role, pin in ((2, clock), (3, MOSI), (0, MISO)) if pin}
        fit = all(pin % 4 == role for role, pin in roles.items())
        bus = _peripheral("SPI", {pin // 8 % 2 for pin in roles.values()}, fit)
        super().__init__(clock, MOSI, MISO, peripheral=bus)
        self._baudrate = 250_000

    @property
    def frequency(self) -> int:
        """The clock in Hz."""
        return self._baudrate

    def configure(
        self, *, baudrate: int = 100_000, polarity: int = 0, phase: int = 0, bits: int = 8
    ) -> None:
        """Set the clock."""
        self._check_lock()
        between("polarity", polarity, 0, 1)
        between("phase", phase, 0, 1)
        between("bits", bits, 8, 9)
        self._baudrate = max(1, whole(baudrate))

    def write(self, buffer: bytes, *, start: int = 0, end: int | None = None) -> None:
        """Send bytes."""
        self._check_lock()
        self.chip.spend(CALL_MS + 8000 * len(readable(buffer)[start:end]) / self._baudrate)

    def readinto(
        self, buffer: bytearray, *, start: int = 0, end: int | None = None, write_value: int = 0
    ) -> None:
        """Fill a buffer."""
        view = writable(buffer)[start:end]
        self.write(bytes(view))
        view[:] = bytes(len(view))

    def write_readinto(self, out_buffer: bytes, in_buffer: bytearray) -> None:
        """Send bytes, and fill a buffer meanwhile."""
        if len(readable(out_buffer)) != len(writable(in_buffer)):
            raise ValueError("buffer slices must be of equal length")
        self.readinto(in_buffer)


class UART(Part):
    """Stands in for `busio.UART`. When its buffer is full, newer bytes vanish."""

    Parity = Enum("Parity", ["ODD", "EVEN"])

    def __init__(
        self,
        tx: Pin | None = None,
        rx: Pin | None = None,
        *,
        baudrate: int = 9600,
        bits: int = 8,
        parity: object = None,
        stop: int = 1,
        timeout: float = 1,
        receiver_buffer_size: int = 64,
        rts: Pin | None = None,
        cts: Pin | None = None,
        rs485_dir: Pin | None = None,
        rs485_invert: bool = False,
    ) -> None:
        _present(rx=rx, tx=tx, rts=rts, cts=cts, rs485_dir=rs485_dir)
        if tx is None and rx is None:
            raise ValueError("tx and rx cannot both be None")
        if between("bits", bits, 5, 9) == 9:
            raise ValueError("bits must be <= 8")
        between("stop", stop, 1, 2)
        size = between("receiver_buffer_size", receiver_buffer_size, 1, 0xFFFF)
        self.baudrate, self.timeout = baudrate, timeout
        roles = {role: pin.number for role, pin in enumerate((tx, rx, cts, rts)) if pin}
        fit = all(pin % 4 == role for role, pin in roles.items())
        bus = _peripheral("UART", {(pin + 4) // 8 % 2 for pin in roles.values()}, fit)
        super().__init__(tx, rx, rts, cts, rs485_dir, peripheral=bus)
        self._tx, self._rx = tx, rx
        self._capacity = size + UART_FIFO
        self._waiting = b""
        self._tx_wired = wired(tx, "tx")
        if wired(rx, "rx"):
            self.chip.on_receive = self._take

    @property
    def baudrate(self) -> int:
        """The speed in bits a second."""
        return self._baudrate

    @baudrate.setter
    def baudrate(self, speed: int) -> None:
        self._baudrate = max(1, whole(speed))

    @property
    def timeout(self) -> float:
        """The seconds that a read waits."""
        return self._timeout

    @timeout.setter
    def timeout(self, seconds: float) -> None:
        between("timeout", int(number(seconds)), 0, 100)
        self._timeout = float(seconds)

    @property
    def in_waiting(self) -> int:
        """The bytes ready to be read."""
        check_open(self._held)
        self.chip.spend(CALL_MS)
        return len(self._waiting)

    def read(self, nbytes: int | None = None) -> bytes | None:
        """Give up to so many bytes, or None if none came in time."""
        if nbytes is None or whole(nbytes) < 0:
            nbytes = self._capacity
        return self._read(nbytes, b"") if nbytes else b""

    def readline(self, size: int = -1) -> bytes | None:
        """Give the bytes up to a newline, or those that came in time."""
        return self._read(self._capacity if whole(size) < 0 else size, b"\n")

    def readinto(self, buffer: bytearray) -> int | None:
        """Fill a buffer, and count the bytes."""
        view = writable(buffer)
        data = self.read(len(view)) or b""
        view[: len(data)] = data
        return len(data) or None

    def reset_input_buffer(self) -> None:
        """Throw away what is waiting."""
        check_open(self._held)
        self._waiting = b""

    def write(self, data: bytes | str) -> int:
        """Send bytes, whether or not anybody is there."""
        data = readable(data)
        check_open(self._held)
        if not self._tx:
            raise ValueError("No tx pin")
        if self._tx_wired:
            self.chip.report.sent += data
        self.chip.spend(CALL_MS + max(0, len(data) - UART_FIFO) * 10_000 / self.baudrate)
        return len(data)

    def __iter__(self) -> Iterator[bytes | None]:
        return iter(self.readline, None)

    def _take(self, data: bytes) -> None:
        self._waiting = (self._waiting + data)[: self._capacity]

    def _read(self, count: int, ending: bytes) -> bytes | None:
        if not self._rx:
            raise ValueError("No rx pin")
        give_up = self.chip.now + self.timeout * 1000
        while self.in_waiting < count and self.chip.now < give_up:
            if ending and ending in self._waiting:
                break
            self.chip.spend(1)
        if ending and ending in self._waiting[:count]:
            count = self._waiting.index(ending) + 1
        data, self._waiting = self._waiting[:count], self._waiting[count:]
        return data or None
