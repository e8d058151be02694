"""The unit, for your own programs. This is a public API: see docs/own-programs.md.

    from battleship.handheld import RED, Handheld

    unit = Handheld()
    unit.light(0, 0, RED)
    unit.write("Hello")

It uses the game's own hardware layer, so the wiring settings and the current limit apply.
The web page's Help is made from the docstrings below, each with the example at its end.
"""

from __future__ import annotations

import sys

if "supervisor" not in sys.modules and sys.implementation.name == "cpython":
    # This is a desktop, with no simulated board yet: somebody has pressed Run in an editor.
    from battleship_sim.commands.run_button import hand_over

    hand_over()

from battleship.device.buttons import HOLD_B, NAMES, B
from battleship.device.layout import GRID_NAMES
from battleship.device.text import wrap
from battleship.startup import power_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from battleship.computer.view import View

OFF = (0, 0, 0)
RED = (24, 0, 0)
GREEN = (0, 24, 0)
BLUE = (0, 0, 24)
YELLOW = (16, 12, 0)
WHITE = (8, 8, 8)

_LONGEST_MESSAGE = 200


class Handheld:
    """The unit in your hands. Make just one. What you light shows at once.

    Example:
        from battleship.handheld import RED, Handheld

        unit = Handheld()
    """

    _made = False

    def __init__(self) -> None:
        if Handheld._made:
            raise ValueError("there is a Handheld already: make one at the top, and keep using it")
        self._hardware, settings, _ = power_up()
        Handheld._made = True
        self._leds = self._hardware.open_leds()
        self._incoming = b""
        self._warned = False
        self.clear()
        self.write()  # an OLED wakes with rubbish on it
        for problem in settings.problems:
            print(problem)

    @property
    def size(self) -> int:
        """How many squares a grid has along a side: 10, or 8 on a small unit.

        Example:
            for column in range(unit.size):
                unit.light(0, column, RED)
        """
        return self._leds.size

    def light(self, row: int, column: int, colour: tuple[int, int, int], grid: str = "own") -> None:
        """Light one square of the "own" or "target" grid. Rows and columns count from 0.

        Example:
            unit.light(2, 5, RED, "target")
        """
        _need_whole_number("row", row)
        _need_whole_number("column", column)
        if not (0 <= row < 10 and 0 <= column < 10):
            raise ValueError(f"row {row}, column {column} is off the grid: use 0 to 9")
        if grid not in GRID_NAMES:
            raise ValueError(f'grid must be "own" or "target", not {_describe(grid)}')
        rgb = _rgb(colour)
        if max(row, column) >= self.size and not self._warned:
            self._warned = True
            print(f"Row {row}, column {column} cannot light: unit.size is only {self.size} here.")
        canvas = self._leds.own if grid == "own" else self._leds.target
        canvas[row * 10 + column] = self._number(rgb)
        self._leds.show()

    def clear(self) -> None:
        """Turn off every LED.

        Example:
            unit.clear()
        """
        self._palette = [0]
        self._leds.clear()
        self._leds.set_palette(self._palette)
        self._leds.show()

    def write(self, *lines: object) -> None:
        """Show up to five lines on the little screen, in place of what was there.

        Example:
            unit.write("Hello", "sailor")
        """
        self._hardware.text.write(wrap("\n".join([str(line) for line in lines])))
        self._hardware.text.flush()

    def button(self) -> str | None:
        """Give the next press without waiting, or None if there has been none.

        Example:
            if unit.button() == "a":
                print("Fire!")
        """
        self._hardware.sleep(1)
        button = self._hardware.buttons.poll(self._hardware.now())
        return None if button is None else NAMES[B if button == HOLD_B else button]

    def wait_for_button(self) -> str:
        """Wait for a press, and give it: "up", "down", "left", "right", "a" or "b".

        Example:
            button = unit.wait_for_button()
        """
        while True:
            name = self.button()
            if name:
                return name

    def beep(self, pitch: float = 880, seconds: float = 0.1) -> None:
        """Make a sound, unless the unit is muted. A bigger pitch is a higher note.

        Example:
            unit.beep(440, 0.2)
        """
        _need_amount("pitch", pitch)
        _need_amount("seconds", seconds)
        self._hardware.sound.play((round(pitch), 0), 0)  # the chip takes only whole numbers
        self.sleep(seconds)
        self._hardware.sound.play((), 0)

    def sleep(self, seconds: float) -> None:
        """Do nothing for some seconds.

        Example:
            unit.sleep(0.5)
        """
        _need_amount("seconds", seconds)
        self._hardware.sleep(round(seconds * 1000))

    def send(self, message: object) -> None:
        """Send one line of text to the other unit. Nothing checks that it arrives intact.

        Example:
            unit.send("Ahoy")
        """
        self._hardware.uart.write(str(message).encode() + b"\n")

    def receive(self) -> str | None:
        """Give the next line from the other unit, or None. Anything but ASCII becomes "?".

        Example:
            line = unit.receive()
            if line is not None:
                print(line)
        """
        self._hardware.sleep(1)
        if b"\n" not in self._incoming:
            fresh = self._hardware.uart.read(64) or b""
            self._incoming = self._incoming[-_LONGEST_MESSAGE:] + fresh
        if b"\n" not in self._incoming:
            return None
        line, self._incoming = self._incoming.split(b"\n", 1)
        return bytes([byte if 32 <= byte < 127 else 63 for byte in line]).decode()

    def view_of(self, fleet: list[list[int]], shots: list[int]) -> View:
        """Give the view that a bot needs, of a fleet and the shots that it has fired there so far.

        Example:
            view = unit.view_of([[0, 1, 2], [45, 55]], [7, 45])
            print(view.hits)
        """
        from battleship.computer.own_game import view_of  # other programs spend no memory on it

        return view_of(fleet, shots, self.size)

    def _number(self, rgb: int) -> int:
        """Find a colour's palette number, making room for it if it is new."""
        palette = self._palette
        if rgb not in palette:
            if len(palette) < 256:
                palette.append(rgb)
            else:  # 200 squares cannot be using all 256 colours
                used = set(self._leds.own + self._leds.target)
                palette[min(n for n in range(1, 256) if n not in used)] = rgb
            self._leds.set_palette(palette)
        return palette.index(rgb)


def _describe(value: object) -> str:
    if isinstance(value, str):
        return f'the text "{value}"'
    return "a function, with no () to call it" if callable(value) else repr(value)


def _need_number(name: str, value: object) -> None:
    if not isinstance(value, (int, bool, float)):  # on a board, a bool is not an int
        cure = ": leave out the quotes, or use int()" if isinstance(value, str) else ""
        raise ValueError(f"{name} must be a number, not {_describe(value)}{cure}")


def _need_whole_number(name: str, value: object) -> None:
    _need_number(name, value)
    if isinstance(value, float):
        raise ValueError(f"{name} must be a whole number, not {value}: divide with // or use int()")


def _need_amount(name: str, value: float) -> None:
    _need_number(name, value)
    if not value >= 0:
        raise ValueError(f"{name} must be 0 or more, not {value}")


def _rgb(colour: tuple[int, int, int]) -> int:
    """Check a colour, and give it as 0xRRGGBB."""
    if not isinstance(colour, (tuple, list)) or len(colour) != 3:
        raise ValueError(
            "a colour is three numbers from 0 to 255, like (24, 0, 0), or a name with no quotes, "
            + f"like RED. This is {_describe(colour)}"
        )
    for name, part in zip(("red", "green", "blue"), colour):
        _need_whole_number("a colour's " + name, part)
        if not 0 <= part <= 255:
            raise ValueError(f"a colour's {name} must be from 0 to 255, not {part}")
    return colour[0] << 16 | colour[1] << 8 | colour[2]
