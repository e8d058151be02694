"""`battleship print`: faceplates, a rules card and paper grids, as PDFs at true scale."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import inch, mm
from reportlab.pdfgen.canvas import Canvas

from battleship.rules import ship_name
from battleship.rules.fleet import SHIP_LENGTHS
from battleship.rules.names import LETTERS
from battleship_sim.errors import UserError
from battleship_sim.tools.rules_card import draw_rules_card

MARGIN = 15 * mm
BORDER = 9 * mm  # round a faceplate's grid, for the labels
PAPER_PITCH = 7.5 * mm


class Sheet:
    """A PDF in the making, and what it is for."""

    def __init__(self, path: Path, paper: str, edition: str, pitch_mm: float) -> None:
        self.width, self.height = A4 if paper == "a4" else LETTER
        self.edition = edition
        self.pitch = pitch_mm * mm
        self.canvas = Canvas(str(path), (self.width, self.height), invariant=True)
        self.canvas.setTitle("Battleship " + path.stem)
        self.canvas.setViewerPreference("PrintScaling", "None")

    def text(self, x: float, y: float, words: str, size: float = 9, bold: bool = False) -> None:
        """Write from a point."""
        self.canvas.setFont("Helvetica-Bold" if bold else "Helvetica", size)
        self.canvas.drawString(x, y, words)

    def grid(self, left: float, top: float, pitch: float, title: str) -> None:
        """Rule a 10 by 10 grid, with the edition's labels and a title."""
        canvas = self.canvas
        canvas.setLineWidth(0.4)
        canvas.grid([left + n * pitch for n in range(11)], [top - n * pitch for n in range(11)])
        self.text(left, top + 7 * mm, title, 11, bold=True)
        size = min(12, 0.75 * pitch)
        canvas.setFont("Helvetica-Bold", size)
        for index, letter in enumerate(LETTERS):
            row, column = letter, str(index + 1)
            if self.edition == "sea-battle":
                row, column = column, row
            along = (index + 0.5) * pitch
            canvas.drawCentredString(left + along, top + 1.5 * mm, column)
            canvas.drawCentredString(left - 3.5 * mm, top - along - 0.35 * size, row)


def _faceplates(sheet: Sheet) -> None:
    canvas, pitch = sheet.canvas, sheet.pitch
    side = 10 * pitch
    left = (sheet.width - side + BORDER / 2) / 2
    top = first_top = sheet.height - MARGIN - 13 * mm
    for title in ("YOUR SEA", "TARGET"):
        if top - side < MARGIN + 30 * mm:
            _rulers(sheet)
            canvas.showPage()
            top = first_top
        sheet.grid(left, top, pitch, title)
        for square in range(100):
            row, column = divmod(square, 10)
            centre = (left + (column + 0.5) * pitch, top - (row + 0.5) * pitch)
            canvas.circle(*centre, min(2.5 * mm, 0.35 * pitch))
        canvas.setDash(3, 3)
        canvas.roundRect(
            left - BORDER, top - side - 4 * mm, side + BORDER + 4 * mm, side + 17 * mm, 6
        )
        canvas.setDash()
        top -= side + 20 * mm
    _rulers(sheet)


def _rulers(sheet: Sheet) -> None:
    canvas, base = sheet.canvas, MARGIN + 11 * mm
    canvas.setLineWidth(0.4)
    canvas.line(MARGIN, base, MARGIN + 100 * mm, base)
    for step in range(101):
        length = 4 if step % 10 == 0 else 2.5 if step % 5 == 0 else 1.5
        canvas.line(MARGIN + step * mm, base, MARGIN + step * mm, base + length * mm)
        if step % 10 == 0:
            sheet.text(MARGIN + step * mm - 3, base + 5 * mm, str(step), 7)
    for step in range(4):
        canvas.line(MARGIN + step * inch, base, MARGIN + step * inch, base - 3 * mm)
        sheet.text(MARGIN + step * inch + 2, base - 3.5 * mm, f"{step} in", 7)
    advice = "Print at 100% (actual size). This ruler must then measure 100 mm."
    sheet.text(MARGIN, MARGIN, f"LED pitch {sheet.pitch / mm:g} mm. {advice} Cut along the dashes.")


def _paper_grids(sheet: Sheet) -> None:
    """Draw two players' sheets, to be cut apart."""
    canvas, half = sheet.canvas, sheet.height / 2
    for top in (sheet.height - 27 * mm, half - 22 * mm):
        for left, title in ((MARGIN + 7 * mm, "YOUR SEA"), (sheet.width / 2 + 10 * mm, "TARGET")):
            sheet.grid(left, top, PAPER_PITCH, title)
            for ship, length in enumerate(SHIP_LENGTHS):
                y = top - 10 * PAPER_PITCH - (6.5 + 4.5 * ship) * mm
                sheet.text(left, y + 0.6 * mm, ship_name(ship, sheet.edition))
                for hole in range(length):
                    canvas.rect(left + (22 + 3.5 * hole) * mm, y, 3.5 * mm, 3.5 * mm)
            sheet.text(left + 52 * mm, top - 10 * PAPER_PITCH - 6 * mm, "X hit   O miss")
    canvas.setDash(3, 3)
    canvas.line(MARGIN, half, sheet.width - MARGIN, half)


def _rules(sheet: Sheet) -> None:
    draw_rules_card(sheet.canvas, sheet.width, sheet.height, sheet.edition)


SHEETS: dict[str, Callable[[Sheet], None]] = {
    "faceplate": _faceplates,
    "rules": _rules,
    "grids": _paper_grids,
}


def print_sheets(names: list[str], folder: Path, paper: str, edition: str, pitch: float) -> None:
    """Write a PDF for each named sheet, or for all of them."""
    for name in names:
        if name not in SHEETS:
            raise UserError(f"there is no sheet called {name}: choose from " + ", ".join(SHEETS))
    folder.mkdir(parents=True, exist_ok=True)
    for name in names or SHEETS:
        path = folder / f"battleship-{name}.pdf"
        sheet = Sheet(path, paper, edition, pitch)
        SHEETS[name](sheet)
        sheet.canvas.save()
        print(path)
