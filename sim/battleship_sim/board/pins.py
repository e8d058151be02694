"""A Pico's pins, and what every object that holds some of them has in common."""

from __future__ import annotations

from typing import ClassVar

from battleship_sim.board.arguments import of_type
from battleship_sim.board.chip import Chip
from battleship_sim.board.wiring import PICO_PIN_NAMES
from battleship_sim.programs.fault import advised
from battleship_sim.programs.inventory import RELEASE_FIRST


class Pin:
    """Stands in for `microcontroller.Pin`."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.id = f"GP{number}"
        self.names = PICO_PIN_NAMES[number].split()

    def __repr__(self) -> str:
        return "board." + self.names[0]


GPIO = [Pin(number) for number in range(30)]
BY_NAME = {name: pin for pin in GPIO for name in pin.names}


def free(pin: Pin, name: str = "pin") -> Pin:
    """Refuse an argument that is not a pin, or is one that is taken."""
    of_type(name, pin, Pin)
    if pin.id in Part.chip.claimed:
        raise in_use(pin.id, f"{pin.names[0]} in use")
    return pin


def in_use(claim: str, words: str) -> ValueError:
    """Make the chip's error for a pin or a peripheral that is taken."""
    if claim in Part.chip.left_over:
        return advised(ValueError(words), "The last run's display still has it: " + RELEASE_FIRST)
    return ValueError(words)


def wired(pin: Pin | None, *roles: str) -> bool:
    """Tell whether a pin is the one that is wired to something, like "buzzer"."""
    pins = Part.chip.wiring.pins
    return pin is not None and any(pins[role] in pin.names for role in roles)


class Native:
    """Like the chip's own objects, it takes no new attribute, so a misspelt one is an error."""

    def __setattr__(self, name: str, value: object) -> None:
        ours = type(self).__module__.startswith(__package__)  # a user's subclass may add some
        if ours and name[0] != "_" and not getattr(getattr(type(self), name, None), "fset", None):
            raise AttributeError(f"can't set attribute '{name}'")
        super().__setattr__(name, value)


def check_open(is_open: object) -> None:
    """Refuse to use an object after its `deinit`."""
    if not is_open:
        raise ValueError(
            "Object has been deinitialized and can no longer be used. Create a new object."
        )


class Part(Native):
    """Something that holds pins, and perhaps a peripheral like "UART0", until `deinit`."""

    chip: ClassVar[Chip]

    def __init__(self, *pins: Pin | None, peripheral: str = "") -> None:
        self._held = {pin.id for pin in pins if pin} | ({peripheral} - {""})
        self.chip.claimed |= self._held

    def deinit(self) -> None:
        """Let go of the pins."""
        self.chip.claimed -= self._held
        self._held = set()

    def __enter__(self) -> Part:
        return self

    def __exit__(self, *_details: object) -> None:
        self.deinit()
