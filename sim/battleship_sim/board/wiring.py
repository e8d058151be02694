"""How a simulated unit is really wired, whatever its settings believe."""

import re
from dataclasses import dataclass, field

from battleship.device.layout import sea_window
from battleship.rules.names import LETTERS
from battleship.settings.choices import CORNERS, LED_KINDS, LINES, SIDES
from battleship.settings.values import Settings
from battleship_sim.errors import UserError

Rgb = tuple[int, int, int]
GRIDS = ("own", "target")
PICO_PINS = tuple(f"GP{number}" for number in (*range(23), 26, 27, 28))
_NAMED = {  # a pin goes by its first name in a message
    23: "SMPS_MODE GP23",
    24: "VBUS_SENSE GP24",
    25: "LED GP25",
    **{26 + adc: f"GP{26 + adc}_A{adc} GP{26 + adc} A{adc}" for adc in range(3)},
    29: "A3 VOLTAGE_MONITOR",
}
PICO_PIN_NAMES = tuple(_NAMED.get(number, f"GP{number}") for number in range(30))
DEFAULT_PINS = {name[4:]: pin for name, pin in vars(Settings).items() if name.startswith("pin_")}

_YES_NO = ("yes", "no")
_PANEL_WORDS = {"start": CORNERS, "lines": LINES, "zigzag": _YES_NO, "order": ("grb", "rgb")}
_UNIT_WORDS = {
    "chain": _YES_NO,
    "swap": _YES_NO,
    "leds": LED_KINDS,
    "oled": ("ssd1306", "sh1106", "none"),
    "address": ("0x3c", "0x3d"),
}


@dataclass
class Panel:
    """The path of the wire through one panel."""

    start: str = "top-left"
    lines: str = "rows"
    zigzag: str = "yes"
    order: str = "grb"

    def path(self, width: int, height: int | None = None) -> list[int]:
        """Follow the wire, listing each LED's place (row * width + column)."""
        columns = list(range(width))[:: -1 if "right" in self.start else 1]
        rows = list(range(height or width))[:: -1 if "bottom" in self.start else 1]
        if self.lines == "rows":
            lines = [[row * width + column for column in columns] for row in rows]
        else:
            lines = [[row * width + column for row in rows] for column in columns]
        if self.zigzag == "yes":
            for line in lines[1::2]:
                line.reverse()
        return [place for line in lines for place in line]


@dataclass
class Wiring:
    """The defaults are the reference wiring."""

    panels: dict[str, Panel] = field(default_factory=lambda: {grid: Panel() for grid in GRIDS})
    pins: dict[str, str] = field(default_factory=DEFAULT_PINS.copy)
    width: int = Settings.panel_width
    height: int = Settings.panel_height
    window_left: int = Settings.window_left
    window_top: int = Settings.window_top
    led_dark_ua: int = Settings.led_dark_ua
    chain: bool = False
    swap: bool = False
    oled: str = "ssd1306"
    address: int = 0x3C
    leds: str = Settings.led_kind

    @property
    def window(self) -> tuple[int, int, int]:
        """Where the faceplate puts the sea: its first column and row, and its size."""
        sides: dict[str, object] = {"panel_width": self.width, "panel_height": self.height}
        settings = Settings(sides)
        settings.window_left, settings.window_top = self.window_left, self.window_top
        return sea_window(settings)

    def picture(self, grid: str, latched: dict[str, bytearray]) -> list[Rgb]:
        """Give a panel's LEDs row by row, from three numbers for each LED on each pin."""
        count = self.width * self.height
        second = (grid == "target") != self.swap
        pin = self.pins["target" if second and not self.chain else "own"]
        first = 3 * count if second and self.chain else 0
        data = bytes(latched.get(pin, b"")[first : first + 3 * count]).ljust(3 * count, b"\0")
        panel = self.panels[grid]
        red, green = (1, 0) if panel.order == "grb" else (0, 1)
        picture = [(0, 0, 0)] * count
        for led, place in enumerate(panel.path(self.width, self.height)):
            picture[place] = (data[3 * led + red], data[3 * led + green], data[3 * led + 2])
        return picture

    def squares(self, picture: list[Rgb]) -> list[Rgb]:
        """Pick the 100 squares out of a panel's picture. Any beyond a small sea are dark."""
        left, top, size = self.window
        return [
            picture[(top + row) * self.width + left + column]
            if max(row, column) < size
            else (0, 0, 0)
            for row in range(10)
            for column in range(10)
        ]


def wired_for(settings: Settings) -> Wiring:
    """Wire a unit just as some settings describe it."""
    panels = {
        grid: Panel(
            getattr(settings, f"{grid}_start"),
            getattr(settings, f"{grid}_lines"),
            "yes" if getattr(settings, f"{grid}_zigzag") else "no",
            getattr(settings, f"{grid}_order").lower(),
        )
        for grid in GRIDS
    }
    pins = {name: getattr(settings, f"pin_{name}") for name in DEFAULT_PINS}
    alike = ("window_left", "window_top", "led_dark_ua", "chain", "swap", "oled")
    rest = {name: getattr(settings, name) for name in alike}
    return Wiring(panels, pins, *settings.panel(), leds=settings.led_kind, **rest)


def parse_wiring(text: str, settings: Settings | None = None) -> Wiring:
    """Wire a unit as its settings say, but for words like "size=16x10,chain,pin-a=GP12"."""
    wiring = wired_for(settings) if settings else Wiring()
    for word in text.lower().replace("_", "-").replace(",", " ").split():
        key, _, value = word.partition("=")
        prefix, _, name = key.rpartition("-")
        value = value or "yes"
        if prefix == "pin" and name in wiring.pins:
            if value != "none" and value.upper() not in PICO_PINS:
                raise UserError(f"--wiring {word}: name a Pico pin like GP12, or none")
            wiring.pins[name] = value.upper()
        elif name in _PANEL_WORDS and prefix in ("", *GRIDS):
            for grid in [prefix] if prefix else GRIDS:
                setattr(wiring.panels[grid], name, _one_of(word, value, _PANEL_WORDS[name]))
        elif key == "size":
            wiring.width, wiring.height = parse_size(value, "--wiring size=")
        elif key in _UNIT_WORDS:
            _one_of(word, value, _UNIT_WORDS[key])
            meaning = value == "yes" if value in _YES_NO else value
            setattr(wiring, key, int(value, 0) if value[0].isdigit() else meaning)
        else:
            known = ", ".join([*_PANEL_WORDS, "size", *_UNIT_WORDS, "pin-NAME"])
            raise UserError(f"--wiring {word}: the words are {known}")
    return wiring


def parse_size(words: str, flag: str) -> tuple[int, int]:
    """Read a panel's size, such as "16x10", or "8" for a square."""
    found = re.fullmatch(r"\s*(\d{1,4})\s*(?:[xX*\u00d7]\s*(\d{1,4})\s*)?", words)
    if found and all(int(side) in SIDES for side in found.groups(found[1])):
        return int(found[1]), int(found[2] or found[1])
    raise UserError(
        f"{flag}{words[:40]} is no panel size: give the LEDs across and down, "
        f"each from {SIDES[0]} to {SIDES[-1]}, like {flag}16x10"
    )


def coordinates(size: int, edition: str) -> tuple[list[str], list[str]]:
    """Name a sea's columns and its rows, as a faceplate does."""
    letters, numbers = list(LETTERS[:size]), [str(n + 1) for n in range(size)]
    return (letters, numbers) if edition == "sea-battle" else (numbers, letters)


def _one_of(word: str, value: str, values: tuple[str, ...]) -> str:
    if value not in values:
        raise UserError(f"--wiring {word}: choose from " + ", ".join(values))
    return value
