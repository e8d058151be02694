"""Draws the kit's pictures: plain shapes, words and wires, in millimetres with y upwards."""

from typing import Literal

from reportlab.graphics import shapes
from reportlab.lib.colors import Color, HexColor

COLOURS = {
    "red": "#d62222",
    "black": "#222222",
    "green": "#17913f",
    "blue": "#2464d8",
    "yellow": "#f0c000",
    "white": "#ffffff",
}
INK, PAPER = "#111111", "#ffffff"
Point = tuple[float, float]


class Pen:
    """Adds shapes to white paper between two corners, in their own colours or in pale ones."""

    def __init__(self, bottom_left: Point, top_right: Point) -> None:
        self.group = shapes.Group()
        self.pale = False
        (left, bottom), (right, top) = self._corners = bottom_left, top_right
        self.box(((left + right) / 2, (bottom + top) / 2), right - left, top - bottom, PAPER)

    def drawing(self, width: float) -> shapes.Drawing:
        """Give the finished picture, some points wide."""
        (left, bottom), (right, top) = self._corners
        scale = width / (right - left)
        self.group.transform = (scale, 0, 0, scale, -left * scale, -bottom * scale)
        return shapes.Drawing(width, (top - bottom) * scale, self.group)

    def _colour(self, code: str) -> Color:
        colour = HexColor(COLOURS.get(code, code))
        return Color(*(0.76 + 0.24 * part for part in colour.rgb())) if self.pale else colour

    def box(self, at: Point, width: float, height: float, fill: str, turn: float = 0) -> None:
        """Draw a rectangle about a point, turned by some degrees."""
        box = shapes.Rect(-width / 2, -height / 2, width, height, 0.5, 0.5)
        box.fillColor, box.strokeColor = self._colour(fill), None
        placed = shapes.Group(box)
        placed.translate(*at)
        placed.rotate(turn)
        self.group.add(placed)

    def dot(self, at: Point, radius: float, fill: str) -> None:
        """Draw a disc."""
        self.group.add(shapes.Circle(*at, radius, fillColor=self._colour(fill), strokeColor=None))

    def line(self, points: list[Point], colour: str, width: float) -> None:
        """Draw a line through some points."""
        line = shapes.PolyLine([number for point in points for number in point], strokeLineJoin=1)
        line.strokeColor, line.strokeWidth = self._colour(colour), width
        self.group.add(line)

    def wire(self, points: list[Point], colour: str, width: float = 0.5) -> None:
        """Draw an insulated wire, with a dot at each end."""
        for shade, thickness in (("#444444", width + 0.25), (colour, width)):
            self.line(points, shade, thickness)
            for end in (points[0], points[-1]):
                self.dot(end, thickness / 2 + 0.45, shade)

    def text(
        self,
        at: Point,
        words: str,
        size: float = 1.7,
        colour: str = INK,
        turn: float = 0,
        anchor: Literal["middle", "start"] = "middle",
    ) -> None:
        """Write words about a point, or starting at it."""
        # Ten times the size and then scaled, since some viewers have a least size of type.
        string = shapes.String(0, -3.5 * size, words, fontSize=10 * size, textAnchor=anchor)
        string.fontName, string.fillColor = "Helvetica", self._colour(colour)
        placed = shapes.Group(string)
        placed.translate(*at)
        placed.rotate(turn)
        placed.scale(0.1, 0.1)
        self.group.add(placed)
