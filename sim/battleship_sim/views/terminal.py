"""The desk in a terminal."""

from __future__ import annotations

from collections.abc import Callable

from blessed import Terminal

from battleship.rules.names import LETTERS
from battleship_sim.board.wiring import GRIDS, Rgb
from battleship_sim.desk import Desk
from battleship_sim.lettering import pixel_columns
from battleship_sim.unit import LONG_PRESS_MS, Unit
from battleship_sim.views.colour import as_seen

FRAME_SECONDS = 0.03
_ARROWS = {"KEY_UP": "up", "KEY_DOWN": "down", "KEY_LEFT": "left", "KEY_RIGHT": "right"}
_KEYS = {**_ARROWS, "KEY_ENTER": "a", " ": "a", "z": "a", "KEY_BACKSPACE": "b", "x": "b"}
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
    return [
        "".join(
            chr(
                0x2800
                + sum(
                    bit
                    for dx, bits in enumerate(_BRAILLE_BITS)
                    for dy, bit in enumerate(bits)
                    if columns[x + dx] >> y + dy & 1
                )
            )
            for x in range(0, 128, 2)
        )
        for y in range(0, 64, 4)
    ]


def plain_picture(
    unit: Unit, led: Callable[[Rgb], str] = _symbol, covered: bool = False
) -> list[str]:
    """Draw a unit as lines of text: its own sea, its target grid and its OLED."""
    numbers = [str(number) for number in range(1, 11)]
    rows, columns = (numbers, LETTERS) if unit.edition == "sea-battle" else (LETTERS, numbers)
    lines = [("   " + "".join(f"{label:<2}" for label in columns) + " ") * 2]
    grids = [[(0, 0, 0)] * 100 if covered and g == "own" else unit.squares(g) for g in GRIDS]
    for row, label in enumerate(rows):
        leds = (" ".join(led(rgb) for rgb in grid[row * 10 : row * 10 + 10]) for grid in grids)
        lines.append("".join(f"{label:>2} {line}  " for line in leds))
    oled = _oled_lines(unit)
    if len(oled) > len(lines):
        return lines + oled
    return [left + right for left, right in zip(lines, ["", *oled, "", "", ""], strict=True)]


def play_in_terminal(desk: Desk) -> None:
    """Run until Q. A terminal cannot tell when a key is let go, so P stands for holding B."""
    terminal = Terminal()
    active = 0
    console: list[str] = []
    shown = ""

    def led(rgb: Rgb) -> str:
        colour = as_seen(rgb) if any(rgb) else (70, 70, 80)
        return f"{terminal.color_rgb(*colour)}{_symbol(rgb)}{terminal.normal}"

    try:
        with terminal.fullscreen(), terminal.cbreak(), terminal.hidden_cursor():
            while True:
                key = terminal.inkey(timeout=FRAME_SECONDS, esc_delay=0.05)
                name, unit = key.name if key.is_sequence else key.lower(), desk.units[active]
                if name == "q":
                    return
                if name == "KEY_TAB":
                    active = (active + 1) % len(desk.units)
                elif name:
                    _obey(desk, unit, name)
                desk.keep_up()
                console += desk.console()
                lines = _screen(desk, active, led, console)[: terminal.height]
                frame = terminal.home + f"{terminal.clear_eol}\n".join(lines) + terminal.clear_eos
                if frame != shown:
                    print(shown := frame, end="", flush=True)
    finally:
        print("\n".join(console))


def _obey(desk: Desk, unit: Unit, key: str) -> None:
    if key in _KEYS:
        unit.tap(_KEYS[key])
    elif key == "p":
        unit.tap("b", LONG_PRESS_MS)
    elif key == "o":
        desk.toggle_power(unit)
    elif key == "c":
        desk.toggle_cable()


def _screen(desk: Desk, active: int, led: Callable[[Rgb], str], console: list[str]) -> list[str]:
    lines = []
    for index, unit in enumerate(desk.units):
        picture = plain_picture(unit, led, covered=index != active)
        picture[0] += f"Unit {unit.number}" + (" <- keys" if index == active else "")
        lines += picture
    lines.append("Arrows move  Enter: A  X: B  P: hold B (pause)  O: power  Q: quit")
    status = [unit.error for unit in desk.units if unit.error]
    if len(desk.units) > 1:
        status.append(f"Tab: other unit  C: cable ({desk.cable})")
    elif desk.port:
        status.append(f"C: cable ({desk.cable}), {desk.port.status}")
    return [*lines, "  ".join(status), *console[-5:]]
