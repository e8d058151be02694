"""A PDF that is drawn at true scale."""

from pathlib import Path

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from battleship_sim.board.wiring import coordinates

MARGIN = 15 * mm


class Sheet:
    """A PDF in the making, in the words of an edition."""

    def __init__(self, path: Path, page: tuple[float, float], edition: str) -> None:
        self.width, self.height = page
        self.edition = edition
        self.canvas = Canvas(str(path), page, invariant=True)
        self.canvas.setTitle("Battleship " + path.stem)
        self.canvas.setViewerPreference("PrintScaling", "None")

    def text(self, x: float, y: float, words: str, size: float = 9, bold: bool = False) -> None:
        """Write from a point."""
        self.canvas.setFont("Helvetica-Bold" if bold else "Helvetica", size)
        self.canvas.drawString(x, y, words)

    def rule(self, left: float, top: float, pitch: float, columns: int, rows: int) -> None:
        """Rule some squares."""
        self.canvas.setLineWidth(0.4)
        xs = [left + n * pitch for n in range(columns + 1)]
        self.canvas.grid(xs, [top - n * pitch for n in range(rows + 1)])

    def label(
        self, left: float, top: float, pitch: float, above: list[str], beside: list[str]
    ) -> None:
        """Name the columns and rows of some squares, from outside their top left corner."""
        size = min(12, 0.75 * pitch)
        self.canvas.setFont("Helvetica-Bold", size)
        for index, name in enumerate(above):
            self.canvas.drawCentredString(left + (index + 0.5) * pitch, top + 1.5 * mm, name)
        for index, name in enumerate(beside):
            y = top - (index + 0.5) * pitch - 0.35 * size
            self.canvas.drawCentredString(left - 3.5 * mm, y, name)

    def sea(self, left: float, top: float, pitch: float, size: int, title: str) -> None:
        """Rule a whole sea, with its labels and a title."""
        self.rule(left, top, pitch, size, size)
        self.text(left, top + 7 * mm, title, 11, bold=True)
        self.label(left, top, pitch, *coordinates(size, self.edition))
