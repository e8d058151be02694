"""A pupil copies the printed picture, place for place, onto a real Perma-Proto."""

from dataclasses import replace

import pdfplumber
import pytest

from battleship_sim.printing import printables
from battleship_sim.printing.kit.breadboard import PERMA_PROTO
from battleship_sim.printing.kit.circuit import Circuit
from battleship_sim.printing.kit.panels import RECOMMENDED
from battleship_sim.printing.kit.pen import COLOURS

# From Adafruit's board file: the signs of its rails, and the letters of its rows, by their height
# in tenths of an inch. Each has 60 holes, and a rail's coloured line is 0.7 from them.
RAILS = {8.5: "-", 7.5: "+", -7.5: "-", -8.5: "+"}
LINES = {9.2: "blue", 6.8: "red", -6.8: "blue", -9.2: "red"}
ROWS = dict(zip((5.5, 4.5, 3.5, 2.5, 1.5, -1.5, -2.5, -3.5, -4.5, -5.5), "JIHGFEDCBA", strict=True))
SUPPLIES = pytest.mark.parametrize("supply", ["usb", "adapter"])


def colour(rgb):
    code = "#" + bytes(round(255 * part) for part in rgb).hex()
    return next((name for name in COLOURS if COLOURS[name] == code), None)


class Picture:
    """The finished board on a sheet's first page, measured off the PDF in tenths of an inch."""

    def __init__(self, sheet):
        with pdfplumber.open(f"battleship-{sheet}.pdf") as pdf:
            page = pdf.pages[0]
            self.curves, self.chars = page.curves, page.chars
            longest = max(line["width"] for line in page.lines)
            self.lines = [line for line in page.lines if line["width"] > 0.99 * longest]
        self.step = longest / 59
        self.left = self.lines[0]["x0"]
        self.middle = sum(line["top"] for line in self.lines) / 4

    def place(self, x, top):
        return round((x - self.left) / self.step + 1, 1), round((self.middle - top) / self.step, 1)

    def centre(self, shape):
        return self.place((shape["x0"] + shape["x1"]) / 2, (shape["top"] + shape["bottom"]) / 2)

    def coloured_lines(self):
        return {round(self.centre(line)[1]): colour(line["stroking_color"]) for line in self.lines}

    def on_rails(self):
        """Give the colour of each wire's end that is on a rail, by its place."""
        dots = [dot for dot in self.curves if dot["fill"] and dot["width"] < self.step]
        ends = {self.centre(dot): colour(dot["non_stroking_color"]) for dot in dots}
        return {place: shade for place, shade in ends.items() if shade and place[1] in RAILS}

    def sign_of_c2(self, sign):
        """Give the rail under the + or the - that is written on C2."""
        places = [self.centre(char) for char in self.chars if char["text"] == sign]
        [y] = [y for x, y in places if abs(x - 31) < 0.3 and 7 < y < 9]
        return RAILS[min(RAILS, key=lambda height: abs(height - y))]


def backwards(picture):
    """Name what would be the wrong way round."""
    faults = {f"C2's {sign}" for sign in "+-" if picture.sign_of_c2(sign) != sign}
    for (_, y), shade in picture.on_rails().items():
        if RAILS[y] != {"red": "+", "black": "-"}[shade]:
            faults.add(shade + " wires")
    if picture.coloured_lines() != {round(y): shade for y, shade in LINES.items()}:
        faults.add("the rails' lines")
    return faults


@SUPPLIES
@pytest.mark.exhaustive
def test_the_perma_protos_sheet_puts_5_v_on_its_red_rail_and_gnd_on_its_blue(battleship, supply):
    battleship("print", "perma-proto", "--supply", supply)
    picture = Picture("perma-proto")
    assert backwards(picture) == set()
    circuit, ends = Circuit(RECOMMENDED, supply, PERMA_PROTO), picture.on_rails()
    for panel in ("LED1", "LED2"):
        for pin, height, shade in (("5V", 7.5, "red"), ("GND", 8.5, "black")):
            assert ends[int(circuit.parts[panel].holes[pin][4:]), height] == shade


@SUPPLIES
def test_each_hole_that_the_sheet_names_is_drawn_where_the_board_prints_that_name(supply):
    circuit = Circuit(RECOMMENDED, supply, PERMA_PROTO)
    holes = [hole for wire in circuit.wires for hole in (wire.start, wire.end)]
    for hole in holes + [hole for part in circuit.parts.values() for hole in part.holes.values()]:
        x, y = (round(mm / 2.54, 3) for mm in circuit.board.position(hole))
        row = ROWS[y].lower() if y in ROWS else ("top" if y > 0 else "low") + RAILS[y]
        assert hole == f"{row}{x + 30.5:g}"
        assert 1 <= x + 30.5 <= 60


@SUPPLIES
@pytest.mark.parametrize("sheet", ["wiring", "perma-proto"])
@pytest.mark.exhaustive
def test_a_sheet_with_the_rails_swapped_is_caught(battleship, monkeypatch, sheet, supply):
    swapped = replace(PERMA_PROTO, rows=("top+", "top-", *"jihgfedcba", "low+", "low-"))
    monkeypatch.setattr(printables, "PERMA_PROTO", swapped)
    battleship("print", sheet, "--supply", supply)
    everything = {"C2's +", "C2's -", "red wires", "black wires", "the rails' lines"}
    assert backwards(Picture(sheet)) == everything
