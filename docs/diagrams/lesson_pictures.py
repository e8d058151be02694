"""The worksheets' pictures. Each is 100 units wide, and must be legible at 300 pixels.

They are PNG files, which the page, the printed sheet and a Markdown viewer can all show.
"""

from collections.abc import Callable
from math import hypot
from pathlib import Path

import pypdfium2
from PIL import Image
from reportlab.graphics import renderPDF

from battleship.rules.names import LETTERS
from battleship_sim.printing.kit.pen import INK, PAPER, Pen, Point

PIXELS, COLOURS = 800, 48
WATER, DARK, GREY, GOLD = "#e3eefa", "#7f9dbf", "#666666", "#ffd75e"
SHIP, GOOD, BAD = "#9cc3ff", "#a5e3b8", "#ffb0a8"
WORDS = 4.2  # the size of ordinary lettering


def _paper(height: float) -> Pen:
    return Pen((0, 0), (100, height))


def _arrow(pen: Pen, *points: Point, colour: str = INK) -> None:
    (x0, y0), (x, y) = points[-2:]
    length = hypot(x - x0, y - y0)
    across, up = 2 * (x - x0) / length, 2 * (y - y0) / length
    pen.line(list(points), colour, 0.6)
    pen.line(
        [(x - across - up, y - up + across), (x, y), (x - across + up, y - up - across)],
        colour,
        0.6,
    )


def _label(pen: Pen, at: Point, width: float, fill: str, *lines: str) -> None:
    """Draw a box with some lines of words in it."""
    pen.box(at, width, 3 + 5.5 * len(lines), fill)
    for number, line in enumerate(lines):
        pen.text((at[0], at[1] + 2.75 * (len(lines) - 1) - 5.5 * number), line, WORDS)


class _Grid:
    """Squares of water, from the middle of the top left one."""

    def __init__(
        self, pen: Pen, first: Point, pitch: float, rows: int = 10, columns: int = 10
    ) -> None:
        self._pen, self._first, self._pitch = pen, first, pitch
        for row in range(rows):
            for column in range(columns):
                self.fill(row, column, WATER)

    def at(self, row: float, column: float) -> Point:
        """Give the middle of a square, which may be beyond the edge."""
        return self._first[0] + column * self._pitch, self._first[1] - row * self._pitch

    def fill(self, row: int, column: int, colour: str) -> None:
        """Colour a square."""
        self._pen.box(self.at(row, column), self._pitch - 0.6, self._pitch - 0.6, colour)

    def write(self, row: float, column: float, words: object, colour: str = INK) -> None:
        """Write on a square."""
        self._pen.text(self.at(row, column), str(words), WORDS, colour)


def _grid() -> Pen:
    pen = _paper(96)
    grid = _Grid(pen, (24, 73), 7.4)
    for n in range(10):
        grid.write(-1, n, n + 1, GREY)
        grid.write(n, -1, LETTERS[n], GREY)
        for row, column in ((-1.9, n), (n, -1.9)):
            pen.box(grid.at(row, column), 6.4, 6, GOLD)
            grid.write(row, column, n)
    pen.text((57, 93), "column number", WORDS)
    pen.text((3.4, 40), "row number", WORDS, turn=90)
    grid.fill(1, 3, "red")
    _arrow(pen, grid.at(3.2, 4.2), grid.at(1.6, 3.3))
    _label(pen, grid.at(4.2, 5), 46, PAPER, "B4 is row 1,", "column 3")
    return pen


def _arrows() -> Pen:
    pen = _paper(58)
    _label(pen, (50, 42), 9, GOLD, "")
    for (across, up), words, at in (
        ((0, 1), "row - 1", (50, 55)),
        ((0, -1), "row + 1", (50, 28.5)),
        ((-1, 0), "column - 1", (26, 42)),
        ((1, 0), "column + 1", (74, 42)),
    ):
        _arrow(pen, (50 + 5 * across, 42 + 5 * up), (50 + 10 * across, 42 + 10 * up))
        pen.text(at, words, WORDS)
    grid = _Grid(pen, (14, 17), 8, rows=1)
    grid.fill(0, 9, GOLD)
    for column in range(10):
        grid.write(0, column, column)
    _arrow(pen, (90, 17), (96, 17), (96, 9), (4, 9), (4, 17), (9.5, 17))
    pen.text((50, 4.5), "Wrapping: after 9 comes 0", WORDS)
    return pen


def _squares() -> Pen:
    pen = _paper(94)
    grid = _Grid(pen, (17, 80), 8.2)
    grid.fill(4, 7, GOLD)
    for square in range(100):
        grid.write(*divmod(square, 10), square)
    for n in range(10):
        grid.write(-1, n, n + 1, GREY)
        grid.write(n, -1, LETTERS[n], GREY)
    return pen


def _fits() -> Pen:
    pen = _paper(90)
    grid = _Grid(pen, (12, 85), 8)
    for start, down, words, at in (
        (7, False, "just fits", (0, 5.2)),
        (28, False, "goes off", (2, 6.2)),
        (72, True, "just fits", (6, 2)),
        (85, True, "goes off", (7, 5)),
    ):
        for step in range(3):
            row, column = start // 10 + step * down, start % 10 + step * (not down)
            grid.fill(row, column, SHIP if max(row, column) < 10 else BAD)
            grid.write(row, column, row * 10 + column if max(row, column) < 10 else "x")
        _label(pen, grid.at(*at), 19, PAPER, words)
    return pen


def _checksum() -> Pen:
    pen = _paper(52)
    _label(pen, (24, 42), 44, WATER, 'Pack "44"', "52 + 52 = 104")
    _label(pen, (76, 42), 44, WATER, 'Unpack "54"', "53 + 52 = 105")
    _arrow(pen, (10, 35), (10, 24), (90, 24), (90, 34.5))
    _label(pen, (26, 24), 20, GOOD, "44*104")
    _label(pen, (74, 24), 20, BAD, "54*104")
    pen.box((50, 24), 14, 4, PAPER)
    pen.line([(43 + 2 * n, 24 + (n not in (0, 7)) * (-3, 3)[n % 2]) for n in range(8)], "red", 0.6)
    pen.text((50, 17), "noise", WORDS, "red")
    pen.text((50, 6), "105 is not 104, so throw the line away.", WORDS)
    return pen


def _chessboard() -> Pen:
    pen = _paper(66)
    grid = _Grid(pen, (20, 52), 9, rows=6, columns=8)
    for row in range(6):
        grid.write(row, -1, row, GREY)
        for column in range(8):
            grid.write(-0.85, column, column, GREY)
            grid.fill(row, column, WATER if (row + column) % 2 else DARK)
            grid.write(row, column, row + column)
    pen.text((52, 63.6), "column", WORDS, GREY)
    pen.text((4, 30), "row", WORDS, GREY, turn=90)
    for top, left, bottom, right in ((1, 1, 1, 2), (3, 6, 4, 6)):
        rows, columns = (top - 0.45, bottom + 0.45), (left - 0.45, right + 0.45)
        corners = [grid.at(rows[r], columns[c]) for r, c in ((0, 0), (0, 1), (1, 1), (1, 0))]
        pen.line(corners + corners[:2], "red", 1)
    return pen


def _heat() -> Pen:
    pen = _paper(56)

    def slide(left: float, title: str, starts: range, miss: int | None) -> None:
        grid = _Grid(pen, (left, 43), 7.4, rows=4, columns=6)
        pen.text(grid.at(-1.2, 2.5), title, WORDS)
        covered = [square for start in starts for square in range(start, start + 3)]
        for start in range(4):
            for square in range(start, start + 3) if start in starts else ():
                grid.fill(start, square, "blue")
            if miss is not None:
                grid.write(start, miss, "x")
        for square in range(6):
            pen.box(grid.at(4.4, square), 6.8, 6.8, GOLD)
            grid.write(4.4, square, covered.count(square))
        pen.text(grid.at(5.4, 2.5), "heat", WORDS)

    slide(6, "Four places", range(4), None)
    slide(57, "After a miss (x)", range(2, 4), 1)
    return pen


def _pull_up() -> Pen:
    pen = _paper(60)
    pen.line([(14, 52), (14, 22)], INK, 0.6)
    pen.line([(14, 14), (14, 8)], INK, 0.6)
    pen.line([(14, 14), (9.5, 21)], INK, 0.6)
    pen.line([(14, 29), (22, 29)], INK, 0.6)
    for y in (52, 29, 22, 14, 8):
        pen.dot((14, y), 0.9, INK)
    pen.box((14, 41), 5, 12, INK)
    pen.box((14, 41), 3.8, 10.8, PAPER)
    for at, words in (
        ((14, 56), "3.3 V"),
        ((14, 4), "GND"),
        ((25, 41), "pull-up"),
        ((20, 18), "A"),
    ):
        pen.text(at, words, WORDS)
    _label(pen, (29, 29), 14, GOLD, "GP10")
    high, low = 40, 20
    edges = [60, 61.5, 63, 64.5, 66, 82, 83.5, 85, 86.5, 88]
    wave = [(x, (high, low)[(n + after) % 2]) for n, x in enumerate(edges) for after in (0, 1)]
    pen.line([(53, high), *wave, (98, high)], "blue", 0.6)
    for at, words in (((46, high), "True"), ((46, low), "False"), ((74, 14), "A is down")):
        pen.text(at, words, WORDS)
    for x in (63, 85):
        pen.text((x, 52), "bounce", WORDS, "red")
        _arrow(pen, (x, 49), (x, 42), colour="red")
    return pen


def _budget() -> Pen:
    pen = _paper(54)
    _label(pen, (20, 36), 30, DARK, "dark", "200 mA")
    _label(pen, (65, 36), 60, GOLD, "light", "400 mA")
    pen.line([(50, 47), (50, 24)], "red", 0.7)
    pen.text((50, 50.5), "budget: 300 mA", WORDS, "red")
    _arrow(pen, (42, 25.5), (35, 25.5))
    _arrow(pen, (42, 25.5), (49.4, 25.5))
    pen.text((42.5, 19.5), "spare: 100 mA", WORDS)
    pen.text((50, 10.5), "Only the light can be dimmed.", WORDS)
    pen.text((50, 4.5), "brightness = 100 / 400 = 0.25", WORDS)
    return pen


def _turns() -> Pen:
    pen = _paper(70)
    you = ("YOUR TURN", "Fire at bot_fleet", "Add to my_shots", 'Show on "target"')
    bot = ("THE BOT'S TURN", "Fire at my_fleet", "Add to bot_shots", 'Show on "own"')
    for x, fill, lines, fleet, end in (
        (26, GOLD, you, "bot_fleet", "You win"),
        (76, SHIP, bot, "my_fleet", "The bot wins"),
    ):
        _label(pen, (x, 51), 38, fill, *lines)
        _arrow(pen, (x, 38.5), (x, 33.5))
        _label(pen, (x, 26), 30, WATER, "Is " + fleet, "all sunk?")
        _arrow(pen, (x, 19), (x, 11))
        pen.text((x - 6, 15.5), "yes", WORDS)
        _label(pen, (x, 6), 30, GOOD, end)
    _arrow(pen, (41, 26), (51, 26), (51, 51), (56.5, 51))
    _arrow(pen, (91, 26), (98, 26), (98, 68), (2, 68), (2, 51), (6.5, 51))
    for x in (46, 95):
        pen.text((x, 22.5), "no", WORDS)
    return pen


PICTURES: dict[str, Callable[[], Pen]] = {
    "grid": _grid,
    "arrows": _arrows,
    "squares": _squares,
    "fits": _fits,
    "checksum": _checksum,
    "chessboard": _chessboard,
    "heat": _heat,
    "pull-up": _pull_up,
    "budget": _budget,
    "turns": _turns,
}


def draw_lesson_pictures(folder: Path) -> None:
    """Write each one, in few colours so that the page stays small."""
    for name, draw in PICTURES.items():
        [page] = pypdfium2.PdfDocument(renderPDF.drawToString(draw().drawing(PIXELS)))
        picture = page.render().to_pil().quantize(COLOURS, Image.Quantize.FASTOCTREE)
        picture.save(folder / f"{name}.png", optimize=True)
