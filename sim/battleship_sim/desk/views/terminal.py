"""The desk in a terminal."""

import time
from collections.abc import Callable
from itertools import zip_longest

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys
from rich.console import Console
from rich.live import Live
from rich.text import Text

from battleship_sim.board.lettering import pixel_columns
from battleship_sim.board.wiring import Rgb, coordinates
from battleship_sim.desk.desk import Desk
from battleship_sim.desk.unit import LONG_PRESS_MS, Unit
from battleship_sim.desk.views.colour import as_seen
from battleship_sim.desk.views.cover import Cover

FRAME_SECONDS = 0.03
SPARE_COLUMNS = 3  # of a wide panel, on each side of its sea
_ARROWS: dict[str, str] = {Keys.Up: "up", Keys.Down: "down", Keys.Left: "left", Keys.Right: "right"}
_A_KEYS = dict.fromkeys((Keys.Enter, Keys.ControlJ, " ", "z"), "a")
_KEYS = {**_ARROWS, **_A_KEYS, Keys.Backspace: "b", "x": "b"}
_BRAILLE_BITS = ((1, 2, 4, 64), (8, 16, 32, 128))


def _symbol(rgb: Rgb) -> str:
    """Pick a letter for an LED, so that the game reads without colour too."""
    red, green, blue = rgb
    if red and red == green == blue:
        return "o"
    if red > 3 * max(green, blue):
        return "X"
    if blue > 2 and not red + green:
        return "#"
    return "@" if sum(rgb) > 10 else "+" if any(rgb) else "."


def _oled_lines(unit: Unit) -> list[str]:
    reading = unit.read()
    if reading.legible:
        first, *rest = reading.lines
        lines = [reading.big + first[len(reading.big) :], *rest]
        return ["+" + "-" * 21 + "+", *(f"|{line:<21}|" for line in lines), "+" + "-" * 21 + "+"]
    columns = pixel_columns(bytes(unit.oled.pages))
    return ["".join(_braille(columns, x, y) for x in range(0, 128, 2)) for y in range(0, 64, 4)]


def _braille(columns: list[int], x: int, y: int) -> str:
    """Show two by four pixels as one letter, for an OLED that has more than the game's text."""
    dots = 0
    for across, bits in enumerate(_BRAILLE_BITS):
        dots += sum(bit for down, bit in enumerate(bits) if columns[x + across] >> y + down & 1)
    return chr(0x2800 + dots)


def plain_picture(
    unit: Unit, led: Callable[[Rgb], str] = _symbol, own: list[Rgb] | None = None, width: int = 80
) -> list[str]:
    """Draw a unit as lines of text. `own` stands in for its own panel, when that is covered."""
    pictures = (own or unit.picture("own"), unit.picture("target"))
    lines = [
        f"{a} {b}" for a, b in zip(*(_panel_lines(unit, p, led) for p in pictures), strict=True)
    ]
    oled, used = _oled_lines(unit), len(lines[0])
    if len(oled) >= len(lines) or used + len(oled[0]) > width:
        return lines + oled
    return [left + right for left, right in zip_longest(lines, ["", *oled], fillvalue="")]


def _panel_lines(unit: Unit, picture: list[Rgb], led: Callable[[Rgb], str]) -> list[str]:
    """Draw the sea. Spare LEDs close beside it are drawn at half the width, and only when lit."""
    width, (left, top, size) = unit.wiring.width, unit.wiring.window
    columns, rows = coordinates(size, unit.edition)
    before, after = min(left, SPARE_COLUMNS), min(width - left - size, SPARE_COLUMNS)
    heading = "".join(f"{label:<2}" for label in columns)
    lines = [" " * (before + 3) + heading + " " * (max(1, after) - 1)]
    for row in range(size):
        first = (top + row) * width + left
        leds = picture[first - before : first + size + after]
        spare = [led(rgb) if any(rgb) else " " for rgb in leds]
        sea = " ".join(led(rgb) for rgb in leds[before : before + size])
        end = "".join(spare[before + size :]) or " "
        lines.append(f"{''.join(spare[:before])}{rows[row]:>2} {sea}{end}")
    return lines


def play_in_terminal(desk: Desk) -> None:
    """Run until Q. A terminal cannot tell when a key is let go, so P stands for holding B."""
    keyboard = create_input()
    active, cover = 0, Cover()
    console: list[str] = []
    shown: list[str] = []
    try:
        with keyboard.raw_mode(), Live(console=Console(), screen=True, auto_refresh=False) as live:
            while not keyboard.closed:
                for press in keyboard.read_keys():
                    key = press.key if isinstance(press.key, Keys) else press.key.lower()
                    if key in ("q", Keys.ControlC):
                        return
                    if key == Keys.Tab:
                        active, cover = (active + 1) % len(desk.units), Cover()
                    _obey(desk, desk.units[active], key)
                desk.keep_up()
                console += desk.console()
                lines = _screen(desk, active, cover, live.console.width) + console[-5:]
                if lines != shown:
                    shown = lines
                    live.update(Text.from_ansi("\n".join(lines), no_wrap=True), refresh=True)
                time.sleep(FRAME_SECONDS)
    finally:
        print("\n".join(console))


def _coloured(rgb: Rgb) -> str:
    red, green, blue = as_seen(rgb) if any(rgb) else (90, 90, 100)
    return f"\x1b[38;2;{red};{green};{blue}m{_symbol(rgb)}\x1b[0m"


def _obey(desk: Desk, unit: Unit, key: str) -> None:
    if key in _KEYS:
        unit.tap(_KEYS[key])
    elif key == "p":
        unit.tap("b", LONG_PRESS_MS)
    elif key == "o":
        desk.toggle_power(unit)
    elif key == "c":
        desk.toggle_cable()


def _screen(desk: Desk, active: int, cover: Cover, width: int) -> list[str]:
    lines = []
    for index, unit in enumerate(desk.units):
        own = None if index == active else cover.over(unit.picture("own"), desk.now)
        picture = plain_picture(unit, _coloured, own, width)
        picture[0] += f"Unit {unit.number}" + (" <- keys" if index == active else "")
        lines += picture
    lines.append("Arrows move  Enter: A  X: B  P: hold B (pause)  O: power  Q: quit")
    status = [f"Desk {desk.name}"] if desk.name else []
    status += [str(unit.fault) for unit in desk.units if unit.fault]
    if len(desk.units) > 1:
        status.append(f"Tab: other unit  C: cable ({desk.cable})")
    elif desk.port:
        status.append(f"C: cable ({desk.cable}), {desk.port.status}")
    return [*lines, "  ".join(status)]
