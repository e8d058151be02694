"""Plays by touch alone: by tapping squares, and the lines of the OLED."""

from battleship_sim.desk.pilot import cursor_square
from battleship_sim.desk.views.pointer import point_at


def line_at(row, column=5):
    """Give the middle of one of the OLED's letters, as shares of it."""
    return (6 * column + 3) / 128, (13 * row + 6) / 64


def square_at(square):
    return (square % 10 + 0.5) / 10, (square // 10 + 0.5) / 10


class Finger:
    """Taps the first unit of a `Driver`'s desk."""

    def __init__(self, units):
        self.units, self.unit = units, units.desk.units[0]

    @property
    def cursor(self):
        return cursor_square(self.unit.read(), "battleship")

    def square(self, square, grid="target", then_ms=1200):
        point_at(self.unit, grid, *square_at(square))
        self.units.wait(then_ms)

    def letter(self, row, column=5, then_ms=900):
        point_at(self.unit, "oled", *line_at(row, column))
        self.units.wait(then_ms)

    def words(self, *labels):
        """Tap each in turn, going down the list by its `v` until it shows."""
        for label in labels:
            for _ in range(12):
                lines = self.unit.read().lines
                if rows := [row for row, line in enumerate(lines) if label in line]:
                    self.letter(rows[-1], lines[rows[-1]].index(label))
                    break
                more = [row for row, line in enumerate(lines) if line.endswith("  v")]
                self.letter(more[0], 20) if more else self.units.wait(300)
            else:
                raise AssertionError(f"no {label!r} in:\n{self.unit.read()}")
