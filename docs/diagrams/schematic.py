"""The schematic of a unit on USB power.

Only the placing is decided here. Values and pin names come from the circuit's description, and
`nets` reads back what the lines join, so that a test can hold the two together.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import schemdraw
from schemdraw import elements

from battleship_sim.printing.kit.breadboard import groups
from battleship_sim.printing.kit.circuit import HEADER, Circuit, header_pin

Point = tuple[float, float]
Pins = Sequence[tuple[str, str, float]]  # a pin, its label, and its y
SYMBOLS = {"R": elements.Resistor, "C": elements.Capacitor, "B": elements.Crystal}


class Schematic:
    """Draws itself when it is made."""

    def __init__(self, circuit: Circuit) -> None:
        self._parts = circuit.parts
        self._drawing = schemdraw.Drawing(
            canvas="svg", show=False, bgcolor="white", fontsize=12, margin=0.5
        )
        self._joins: list[tuple[Point | str, Point | str]] = []
        self._power()
        self._pico()
        self._controls()
        self._link()
        self._lights()

    def svg(self) -> bytes:
        """Give the picture."""
        return bytes(self._drawing.get_imagedata("svg"))

    def nets(self) -> list[set[str]]:
        """Give the sets of pins that the picture joins."""
        found = groups(self._joins)
        return [{end for end in net if isinstance(end, str) and "." in end} for net in found]

    def _add(self, element: Any) -> None:
        self._drawing.add(element)

    def _line(self, *points: Point) -> None:
        for start, end in zip(points, points[1:], strict=False):
            self._add(elements.Line().at(start).to(end))
            self._joins.append((start, end))

    def _dots(self, *points: Point) -> None:
        for point in points:
            self._add(elements.Dot().at(point))

    def _text(self, at: Point, words: str, align: str = "center", size: int = 12) -> None:
        label = elements.Label().at(at).theta(0)
        self._add(label.label(words, "center", ofst=0, halign=align, fontsize=size))

    def _rail(self, at: Point, name: str) -> None:
        symbol = elements.Ground() if name == "GND" else elements.Vdd().label(name)
        self._add(symbol.at(at).theta(0))
        self._joins.append((at, name.replace(".", ",")))  # a full stop marks a pin

    def _between(self, ref: str, start: Point, end: Point) -> None:
        """Draw a part with two ends, its first pin at `start`."""
        part = self._parts[ref]
        first, *_, last = part.holes
        if part.shape == "button":
            symbol, words = elements.Button().flip(), f"{ref} {part.label}"
        else:
            symbol = elements.Capacitor2(polar=True) if first == "+" else SYMBOLS[ref[0]]()
            words = f"{ref} {part.product.value}"
        self._add(symbol.at(start).to(end))
        if start[0] == end[0]:
            self._text((start[0] + 0.45, (start[1] + end[1]) / 2 - 0.2), words, "left")
        elif part.shape == "button":
            self._text((end[0] - 0.3, end[1] - 0.1), words, "right")
        else:
            self._text(((start[0] + end[0]) / 2, start[1] + 0.55), words)
        self._joins += [(start, f"{ref}.{first}"), (end, f"{ref}.{last}")]

    def _box(self, ref: str, x1: float, x2: float, left: Pins, right: Pins) -> None:
        """Draw a part as a box. Its pins end at `x1` and `x2`, and "6 7" is two pins as one."""
        part, ys = self._parts[ref], [y for _, _, y in (*left, *right)]
        top, bottom = max(ys) + 0.6, min(ys) - 0.6
        corners = [(x1 + 0.5, top), (x2 - 0.5, top), (x2 - 0.5, bottom), (x1 + 0.5, bottom)]
        self._line(*corners, corners[0])
        self._text(
            ((x1 + x2) / 2, top + 0.35), f"{ref} {part.label or part.product.value}", size=14
        )
        for pins, x, inward, align in ((left, x1, 0.5, "left"), (right, x2, -0.5, "right")):
            for numbers, label, y in pins:
                self._line((x, y), (x + inward, y))
                words = f"{label} ({numbers})" if numbers[-1].isdigit() else label
                self._text((x + 1.5 * inward, y - 0.1), words, align, 11)
                self._joins += [((x, y), f"{ref}.{pin}") for pin in numbers.split()]

    def _pico(self) -> None:
        def pins(**heights: float) -> list[tuple[str, str, float]]:
            numbers = [(header_pin(name), y) for name, y in heights.items()]
            return [(str(number), HEADER[number - 1], y) for number, y in numbers]

        left = pins(**{"3V3": 17}, tx=15, rx=12.5, scl=8.5, sda=7.5)
        left += pins(left=5.5, up=4.25, down=3, right=1.75, b=0.5, a=-0.75)
        right = pins(VBUS=19, **{"3V3_EN": 14}, own=8, target=4, buzzer=-0.75)
        self._box("U1", 0, 7, left, [*right, ("3 8 38", "GND", -2)])
        self._text((3.5, 11), "Pin numbers\nare in brackets")
        self._rail((0, 17), "3.3 V")
        self._rail((7, -2), "GND")
        self._between("R6", (7, -0.75), (10.5, -0.75))
        self._between("BZ1", (10.5, -0.75), (13.5, -0.75))
        self._rail((13.5, -0.75), "GND")

    def _power(self) -> None:
        left = [("2 3", "IN", 19), ("4", "/EN", 16)]
        self._box("U2", 14, 19, left, [("6 7 8", "OUT", 19), ("1", "GND", 16)])
        self._line((7, 19), (8, 19), (11.5, 19), (14, 19))
        self._between("C1", (8, 19), (8, 17))
        self._between("R1", (11.5, 19), (11.5, 16))
        self._line((14, 16), (11.5, 16), (11.5, 15))
        self._line((11.5, 15), (11.5, 13))
        self._switch(on=(11.5, 13), off=(11.5, 12), middle=(14, 12.5))
        self._line((7, 14), (9, 14), (9, 12), (11.5, 12))
        self._line((19, 19), (21, 19), (24.5, 19))
        self._between("C2", (21, 19), (21, 17))
        self._between("C3", (24.5, 19), (24.5, 17))
        self._text((26, 15.7), "C3 stands at U3")
        self._rail((24.5, 19), "5 V")
        self._dots((8, 19), (11.5, 19), (11.5, 16), (21, 19), (24.5, 19))
        for point in ((8, 17), (19, 16), (14, 12.5), (21, 17), (24.5, 17)):
            self._rail(point, "GND")

    def _switch(self, **contacts: Point) -> None:
        """Draw the power switch, with its blade nearly at "on"."""
        for pin, point in contacts.items():
            self._add(elements.Dot(open=True).at(point))
            self._text((point[0] + 0.3, point[1] + 0.2), "S7" if pin == "middle" else pin, "left")
            self._joins.append((point, "S7." + pin))
        x, y = contacts["on"]
        self._add(elements.Line().at(contacts["middle"]).to((x + 0.15, y - 0.1)))

    def _controls(self) -> None:
        left = [("VCC", "VCC", 8.5), ("GND", "GND", 7.5)]
        self._box("DS1", -6, -2, left, [("SCL", "SCL", 8.5), ("SDA", "SDA", 7.5)])
        self._rail((-6, 8.5), "3.3 V")
        self._rail((-6, 7.5), "GND")
        self._line((-2, 8.5), (0, 8.5))
        self._line((-2, 7.5), (0, 7.5))
        ends = [(-4.0, 5.5 - 1.25 * index) for index in range(6)]
        for number, end in enumerate(ends, 1):
            self._between(f"S{number}", (0, end[1]), end)
        self._line(*ends)
        self._dots(*ends[1:])
        self._rail(ends[-1], "GND")

    def _link(self) -> None:
        right = [("TX", "TX", 15), ("RX", "RX", 12.5), ("GND", "GND", 11.5)]
        self._box("J1", -10, -7, [], right)
        self._rail((-7, 11.5), "GND")
        self._between("R7", (0, 15), (-3, 15))
        self._line((-3, 15), (-7, 15))
        self._between("R8", (0, 12.5), (-3, 12.5))
        self._line((-3, 12.5), (-6.25, 12.5), (-7, 12.5))
        self._line((-6.25, 12.5), (-6.25, 13.5))
        self._between("R9", (-6.25, 13.5), (-2.75, 13.5))
        self._line((-2.75, 13.5), (-1, 13.5))
        self._rail((-1, 13.5), "3.3 V")
        self._dots((-6.25, 12.5))

    def _lights(self) -> None:
        left = [("14", "VCC", 9), ("12", "4A", 8), ("9", "3A", 4)]
        right = [("11", "4Y", 8), ("8", "3Y", 4), ("1 2 4 5 7 10 13", "to GND", 2)]
        self._box("U3", 12, 18, left, right)
        self._rail((12, 9), "5 V")
        self._rail((18, 2), "GND")
        for number, y in enumerate((8, 4)):
            self._line((7, y), (8.5, y), (12, y))
            self._dots((8.5, y))
            self._between(f"R{2 + number}", (8.5, y), (8.5, y - 2))
            self._rail((8.5, y - 2), "GND")
            self._between(f"R{4 + number}", (18, y), (22, y))
            power = [("5V", "5V", y + 0.5), ("GND", "GND", y - 0.5)]
            self._box(f"LED{1 + number}", 22, 26.5, [("DIN", "DIN", y)], power)
            self._rail((26.5, y + 0.5), "5 V")
            self._rail((26.5, y - 0.5), "GND")
