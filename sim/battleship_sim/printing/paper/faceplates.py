"""Paper faceplates to lay over the panels. One too big for the page is printed in pieces."""

import math

from reportlab.lib.units import inch, mm

from battleship_sim.board.wiring import coordinates
from battleship_sim.printing.kit.panels import Panels
from battleship_sim.printing.paper.sheet import MARGIN, Sheet

BORDER = 9 * mm  # to the left of the squares, for the labels
HEADING = 13 * mm  # above them
EDGE = 4 * mm  # on the other two sides, which is a tab for glue where another piece follows
LONGEST = 176 * mm  # the squares of one piece, across or down


def draw_faceplates(sheet: Sheet, panels: Panels, pitch_mm: float) -> None:
    """Draw both panels' faceplates."""
    pitch = pitch_mm * mm
    across, down = _runs(panels.width, pitch), _runs(panels.height, pitch)
    pieces = [(columns, rows) for rows in down for columns in across]
    top = first_top = sheet.height - MARGIN - HEADING
    for title in ("YOUR SEA", "TARGET"):
        for index, (columns, rows) in enumerate(pieces):
            if top - len(rows) * pitch < MARGIN + 30 * mm:
                _rulers(sheet, pitch_mm, len(pieces))
                sheet.canvas.showPage()
                top = first_top
            row, column = divmod(index, len(across))
            place = f": piece {column + 1} of {len(across)} across, {row + 1} of {len(down)} down"
            left = (sheet.width - len(columns) * pitch + BORDER / 2) / 2
            if index == 0:
                sheet.text(left, top + 7 * mm, title, 11, bold=True)
            if len(pieces) > 1:
                sheet.text(left, top + 15 * mm, title + place)
            _piece(sheet, panels, (left, top), pitch, columns, rows)
            top -= len(rows) * pitch + (20 if len(pieces) == 1 else 26) * mm
    _rulers(sheet, pitch_mm, len(pieces))


def _runs(leds: int, pitch: float) -> list[range]:
    """Share a side's LEDs evenly among as few pieces as will fit."""
    each = math.ceil(leds / math.ceil(leds / int(LONGEST / pitch)))
    return [range(start, min(start + each, leds)) for start in range(0, leds, each)]


def _piece(
    sheet: Sheet,
    panels: Panels,
    corner: tuple[float, float],
    pitch: float,
    columns: range,
    rows: range,
) -> None:
    canvas, (left, top) = sheet.canvas, corner
    sea_columns, sea_rows = panels.sea
    xs = [n for n, column in enumerate(columns) if column in sea_columns]
    ys = [n for n, row in enumerate(rows) if row in sea_rows]
    canvas.setLineWidth(0.4)
    if xs and ys:
        sheet.rule(left + xs[0] * pitch, top - ys[0] * pitch, pitch, len(xs), len(ys))
    names = coordinates(len(sea_rows), sheet.edition)
    above, beside = (
        [words[n - sea.start] if n in sea else "" for n in run]
        for words, sea, run in zip(names, panels.sea, (columns, rows), strict=True)
    )
    sheet.label(left, top, pitch, above * (rows.start == 0), beside * (columns.start == 0))
    # Every LED gets a hole, since those beside the sea show which ships are left.
    for y in range(len(rows)):
        for x in range(len(columns)):
            centre = (left + (x + 0.5) * pitch, top - (y + 0.5) * pitch)
            canvas.circle(*centre, min(2.5 * mm, 0.35 * pitch))
    border, heading = BORDER * (columns.start == 0), HEADING * (rows.start == 0)
    width, height = len(columns) * pitch + EDGE, len(rows) * pitch + EDGE
    canvas.setDash(3, 3)
    canvas.roundRect(
        left - border, top - height, width + border, height + heading, min(6, border, heading)
    )
    canvas.setDash()


def _rulers(sheet: Sheet, pitch_mm: float, pieces: int) -> None:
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
    sheet.text(MARGIN, MARGIN, f"LED pitch {pitch_mm:g} mm. {advice} Cut along the dashes.")
    if pieces > 1:
        advice = "Glue each piece onto the 4 mm tabs of the pieces above it and to its left."
        sheet.text(MARGIN, MARGIN - 4 * mm, advice)
