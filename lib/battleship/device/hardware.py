"""A unit's parts, once they are open. Opening them is the job of chip.py."""

from __future__ import annotations

import time

from battleship import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay
    from busio import I2C, UART
    from keypad import Keys
    from neopixel import NeoPixel
    from usb_cdc import Serial

    from battleship.device.buttons import Buttons
    from battleship.device.chip import Chip
    from battleship.device.leds import Leds
    from battleship.device.sound import Sound
    from battleship.device.text import Text
    from battleship.settings.values import Settings


class Hardware:
    """The parts, on the pins that the settings name. Call `open_oled` to get `text`."""

    buttons: Buttons
    keys: Keys
    nvm: bytearray
    now: Callable[[], int]  # gives the time in milliseconds. It wraps: see clock.py.
    restarted: bool  # this run began with `restart`, so the LEDs and the OLED are still lit
    release_displays: Callable[[], None]
    reload: Callable[[], None]
    sound: Sound
    text: Text
    uart: UART
    unit_id: bytes
    usb: Serial | None  # the port that a computer plays on. It is not the console.

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.strips: list[NeoPixel] = []
        self.i2c: I2C | None = None
        self.display: BusDisplay | None = None
        self._chip().open_parts()

    @staticmethod
    def sleep(milliseconds: int) -> None:
        """Rest the processor."""
        time.sleep(milliseconds / 1000)

    def rest(self, milliseconds: int) -> None:
        """Sleep for up to so long, but wake as soon as a key moves or a byte arrives."""
        events, uart, usb = self.keys.events, self.uart, self.usb
        for _ in range(milliseconds):
            if events or uart.in_waiting or (usb and usb.in_waiting):
                return
            time.sleep(0.001)

    def held(self, button: int) -> bool:
        """Tell whether a button is down right now. Waiting presses are thrown away."""
        return self._chip().held(button)

    def open_strips(self, lengths: list[int]) -> list[NeoPixel]:
        """Blank the LEDs, and drive so many on the first pin and, if given, on the second."""
        return self._chip().open_strips(lengths)

    def open_leds(self) -> Leds:
        """Make the canvas for the panels that the settings describe. That is the last to open."""
        leds = self._chip().open_leds()
        memory.release(memory.CHIP)
        return leds

    def open_oled(self, awake: bool = False) -> None:
        """Make `text`, on an OLED that may be set up already. With none, it shows nothing."""
        self._chip().open_oled(awake)

    def show_title(self, title: str) -> None:
        """Fill the OLED with some large words, until `text` is next drawn."""
        self._chip().show_title(title)
        memory.release(memory.LABEL)

    def restart(self) -> None:
        """Run code.py again, with an empty heap. The LEDs and the OLED keep their pictures."""
        self.release_displays()  # or CircuitPython would draw its console there
        self.reload()

    def dim_oled(self, dim: bool) -> None:
        """Turn the OLED down, or back up."""
        if self.display:
            self.display.brightness = 0.02 if dim else 1.0

    def _chip(self) -> Chip:
        from battleship.device.chip import Chip

        return Chip(self, self._settings)
