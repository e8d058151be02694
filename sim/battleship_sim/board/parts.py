"""Stand-ins for what works a single pin: in or out, analogue, and PWM."""

from importlib import import_module
from typing import Any

from battleship_sim.board.arguments import between, whole
from battleship_sim.board.chip import CALL_MS
from battleship_sim.board.pins import GPIO, Native, Part, Pin, check_open, free, wired

CPU_HZ = 125_000_000
FIRST_ANALOGUE_PIN = 26
SUPPLY_READING = 31_000  # a third of VSYS on USB power, out of 3.3 V


class Gpio(Part):
    """What Blinka's `digitalio` drives."""

    IN, OUT, OPEN_DRAIN, PULL_UP, PULL_DOWN = range(5)

    def __init__(self, pin_id: str) -> None:
        self._place = free(GPIO[int(pin_id[2:])])
        super().__init__(self._place)
        self._buttons = [role for role in self.chip.wiring.pins if wired(self._place, role)]
        self._driven = False
        self._level: int | None = None  # None when nothing holds it

    def init(self, mode: int = IN, pull: int | None = None) -> None:
        """Set the direction and the pull."""
        self._driven = mode != self.IN
        if not self._driven:
            self._level = None if pull is None else int(pull == self.PULL_UP)

    def value(self, level: int | None = None) -> int:
        """Read or set the level."""
        if level is not None:
            self._level = level
            return level
        self.chip.spend(CALL_MS)
        return self.level_at(self.chip.now)

    def level_at(self, time: float, worn: bool = False) -> int:
        """Give the level at some time since the buttons last moved."""
        if any(self.chip.contacts.closed(button, time, worn) for button in self._buttons):
            return 0
        if not self._driven and self._pulled_up_outside():
            return 1
        if self._level is None:
            return self.chip.contacts.noise(self._place.id, time) & 1
        return self._level

    def _pulled_up_outside(self) -> bool:
        bus = ("sda", "scl") if self.chip.wiring.oled != "none" else ()
        return wired(self._place, "rx", *bus) or "VBUS_SENSE" in self._place.names


def adapt_digitalio() -> None:
    """Put Blinka's DigitalInOut on the simulated pins, and make it refuse what the chip does."""
    digitalio: Any = import_module("digitalio")
    blinkas: Any = digitalio.DigitalInOut
    output, pulls = digitalio.Direction.OUTPUT, (None, digitalio.Pull.UP, digitalio.Pull.DOWN)
    directions = (digitalio.Direction.INPUT, output)

    def start(self: Any, pin: Pin) -> None:
        blinkas.__init__(self, free(pin))

    def checked(name: str, for_output: bool | None, complaint: str = "") -> property:
        def get(self: Any) -> object:
            check(self, wrong_way=name != "value")
            return getattr(blinkas, name).fget(self)

        def put(self: Any, value: object) -> None:
            check(self, wrong_way=True)
            if name == "pull" and value not in pulls:
                raise TypeError(f"pull must be of type Pull or None, not {type(value).__name__}")
            if name == "direction" and value not in directions:
                raise ValueError("Invalid direction")
            getattr(blinkas, name).fset(self, value)

        def check(self: Any, wrong_way: bool) -> None:
            check_open(self._pin)
            if wrong_way and for_output is not None and (self.direction is output) != for_output:
                way = "input" if for_output else "output"
                raise AttributeError(f"{complaint} when direction is {way}.")

        return property(get, put)

    members = {
        "__module__": __name__,
        "__init__": start,
        "direction": checked("direction", None),
        "value": checked("value", True, "Cannot set value"),
        "drive_mode": checked("drive_mode", True, "Drive mode not used"),
        "pull": checked("pull", False, "Pull not used"),
    }
    digitalio.Pin = Gpio
    digitalio.DigitalInOut = type("DigitalInOut", (Native, blinkas), members)


class AnalogIn(Part):
    """Stands in for `analogio.AnalogIn`. A pin with nothing on it reads noise."""

    reference_voltage = 3.3

    def __init__(self, pin: Pin) -> None:
        if free(pin).number < FIRST_ANALOGUE_PIN:
            raise ValueError("Invalid pin")
        super().__init__(pin)
        self._pin = pin

    @property
    def value(self) -> int:
        """The voltage, out of 65535."""
        check_open(self._held)
        self.chip.spend(CALL_MS)
        if "VOLTAGE_MONITOR" in self._pin.names:
            return SUPPLY_READING
        return self.chip.contacts.noise(self._pin.id, self.chip.now)


def analog_out(pin: Pin) -> None:
    """Stand in for `analogio.AnalogOut`, which a Pico has no hardware for."""
    raise NotImplementedError("AnalogOut")


class PWMOut(Part):
    """Stands in for `pwmio.PWMOut`, and reports the piezo's pitch.

    The chip has 16 channels. Each pair is a slice, and shares one frequency.
    """

    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        self._duty_cycle = whole(duty_cycle) & 0xFFFF  # only the property checks the range
        self._channel = free(pin).number % 16
        self._frequency = _valid_frequency(frequency)
        self._variable = bool(variable_frequency)
        self._check_slice()
        super().__init__(pin)
        self.chip.pwm[self._channel] = (self._frequency, self._variable)
        self._heard = wired(pin, "buzzer")
        self._sound()

    @property
    def frequency(self) -> int:
        """The pitch in Hz, as nearly as the chip can divide its clock."""
        check_open(self._held)
        if self._frequency > CPU_HZ >> 16:
            return CPU_HZ // (CPU_HZ // self._frequency)
        clock = CPU_HZ >> 12
        divider = min(4095, (clock + (self._frequency + 1) // 2) // self._frequency)
        return (clock + divider // 2) // divider

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        check_open(self._held)
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._frequency = _valid_frequency(hertz)
        self._sound()

    @property
    def duty_cycle(self) -> int:
        """How much of each cycle is high, out of 65535."""
        check_open(self._held)
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, share: int) -> None:
        check_open(self._held)
        self._duty_cycle = between("duty_cycle", share, 0, 0xFFFF)
        self._sound()

    def deinit(self) -> None:
        """Fall silent, and let go of the pin."""
        if self._held:
            self.duty_cycle = 0
            del self.chip.pwm[self._channel]
        super().deinit()

    def _check_slice(self) -> None:
        frequency, variable = self.chip.pwm.get(self._channel ^ 1, (0, False))
        if self._channel in self.chip.pwm or (variable and not self._variable):
            raise RuntimeError("Internal resource(s) in use")
        if frequency and self._variable:
            raise ValueError("Invalid variable_frequency")
        if frequency not in (0, self._frequency):
            raise ValueError("Invalid frequency")

    def _sound(self) -> None:
        if self._heard:
            self.chip.report.pitch = self._frequency if 0 < self._duty_cycle < 0xFFFF else 0


def _valid_frequency(hertz: int) -> int:
    if not 0 < whole(hertz) <= CPU_HZ // 2:
        raise ValueError("Invalid frequency")
    return hertz
