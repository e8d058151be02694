"""A picture of a board, hole by hole, for the guide and the wiring sheets."""

import math

from reportlab.graphics import shapes
from reportlab.lib.colors import HexColor

from battleship_sim.printing.kit import breadboard
from battleship_sim.printing.kit.breadboard import Board
from battleship_sim.printing.kit.circuit import FACE_BUTTONS, HEADER, Circuit, Part, Step
from battleship_sim.printing.kit.pen import INK, PAPER, Pen, Point

CORNERS = (-86, -52), (86, 51)  # of the picture, in the board's millimetres
FILLS = {
    "pico": "#1d7a46",
    "chip": "#2b2b2b",
    "button": "#55595e",
    "switch": "#b9bec4",
    "piezo": "#2b2b2b",
    "can": "#23408e",
    "disc": "#e9a93a",
    "fuse": "#e9a93a",
    "header": "#2b2b2b",
    "axial": "#ecd9ae",
}
LEAD_COLOURS = {
    **dict.fromkeys(("VCC", "5V", "+"), "red"),
    **dict.fromkeys(("GND", "-", "middle", "2"), "black"),
    **dict.fromkeys(("on", "off"), "white"),
    "SCL": "blue",
    "1": "green",
}
# Where the parts on leads lie, by their labels: x and y of the middle, and the width.
BESIDE = {
    "OLED": (-66, -46, 20),
    "POWER": (-8, -46, 18),
    "YOUR SEA": (21.5, 45, 18),
    "TARGET": (39.8, 45, 17),
    "ADAPTER": (56.6, 45, 15),
    **{name.upper(): (13 + 11.5 * n, -46, 10.5) for n, name in enumerate(FACE_BUTTONS)},
}
BESIDE_HEIGHT = 9
FIRST_LANE, LANE = 29.5, 1.25  # long wires are drawn round the board, each in a lane of its own
LONG = 12  # along the board
Routes = dict[str, list[Point]]  # the corners of each wire or lead, by the hole that it starts in


def draw_breadboard(circuit: Circuit, width: float, step: Step | None = None) -> shapes.Drawing:
    """Draw the whole circuit, or one step over a pale picture of the steps before it."""
    pen, board, routes = Pen(*CORNERS), circuit.board, _routes(circuit)
    _board(pen, board)
    steps = circuit.steps[: circuit.steps.index(step) + 1] if step else circuit.steps
    for layer in (steps[:-1], steps[-1:]) if step else (steps,):
        pen.pale = step is not None and step not in layer
        parts = [part for each in layer for part in each.parts]
        for part in parts:
            if part.shape == "pico":
                _part(pen, board, part)
        for wire in (wire for each in layer for wire in each.wires):
            pen.wire(routes[wire.start], wire.colour)
        for part in parts:
            if part.shape == "leads":
                _beside(pen, part, routes)
            elif part.shape != "pico":
                _part(pen, board, part)
            _label(pen, board, part)
    return pen.drawing(width)


def _board(pen: Pen, board: Board) -> None:
    position = board.position
    pen.box((0, 0), breadboard.LENGTH, breadboard.WIDTH, "#f1efe8")
    if board.soldered:
        pen.text((43, 0), board.name, 2.6)
        for x in breadboard.MOUNTING_HOLES:
            pen.dot((x, 0), 1.6, "#9a978e")
    else:
        pen.box((0, 0), breadboard.LENGTH, 2.4, "#dedbd0")
    for row in board.rows:
        (left, y), (right, _) = position(row + "1"), position(row + "60")
        holes = shapes.Path(strokeColor=HexColor("#9a978e"), strokeWidth=0.8, fillColor=None)
        for column in breadboard.COLUMNS:
            x = position(f"{row}{column}")[0]
            holes.moveTo(round(x - 0.4, 2), round(y, 2))
            holes.lineTo(round(x + 0.4, 2), round(y, 2))
        pen.group.add(holes)
        colour = {"+": "red", "-": "blue"}.get(row[-1], INK)
        if row in breadboard.RAILS:
            beside = y + 1.6 if row in (board.rows[0], board.rows[-2]) else y - 1.6
            pen.line([(left, beside), (right, beside)], colour, 0.35)
        for x in (-82.5, 82.5):
            pen.text((x, y), row, 2, colour)
    for column in (1, *range(5, 61, 5)):
        for y in (-26.8, 26.8):
            pen.text((position(f"a{column}")[0], y), str(column), 2)


def _part(pen: Pen, board: Board, part: Part) -> None:
    position = board.position
    x, y = centre = board.middle(part.holes.values())
    width, height, _ = part.body
    for hole in part.holes.values():
        leg = position(hole)
        start = centre if len(part.holes) == 2 else (leg[0], y)
        pen.line([start, leg], "#777777", 0.5)
        pen.dot(leg, 0.6, "#777777")
    if part.shape in ("piezo", "can"):
        pen.dot(centre, width / 2, FILLS[part.shape])
    elif part.shape == "disc":
        pen.box(centre, width, 2, FILLS["disc"])
    else:
        length = min(width, _span(board, part) - 1.4) if part.shape == "axial" else width
        pen.box(centre, length, height, FILLS[part.shape], _slope(board, part))
    if part.shape == "pico":
        pen.box((x - 25, y), 3.6, 7, "#b9bec4")
        for number, hole in part.holes.items():
            leg = position(hole)
            pen.dot(leg, 0.75, "#e2c15a")
            pen.text((leg[0], leg[1] * 0.56), HEADER[int(number) - 1], 1.35, PAPER, 90)
    elif part.shape == "chip":
        pen.dot((x - width / 2, y), 0.9, "#dedbd0")
    elif part.shape == "header":
        for hole in part.holes.values():
            leg = position(hole)
            pen.line([(leg[0], leg[1] + 1.3), (leg[0], leg[1] + 10)], "#b8962e", 0.6)
    elif "band" in part.holes:
        pen.box((x + 2.2, y), 0.8, height, INK)
    elif part.shape == "piezo":
        for hole in part.holes.values():
            pen.text(position(hole), "o", 2, PAPER)
    elif part.shape == "can":
        pen.box(position(part.holes["-"]), 3.6, 1.5, "#dfe3ea")  # its stripe
        for pin, colour in (("+", PAPER), ("-", INK)):
            pen.text(position(part.holes[pin]), pin, 2.6, colour)


def _span(board: Board, part: Part) -> float:
    return math.dist(*map(board.position, part.holes.values()))


def _slope(board: Board, part: Part) -> float:
    """Give the degrees by which a part with two legs is turned from lying along the board."""
    if len(part.holes) != 2:
        return 0
    (x1, y1), (x2, y2) = sorted(map(board.position, part.holes.values()))
    return math.degrees(math.atan2(y2 - y1, x2 - x1))


def _label(pen: Pen, board: Board, part: Part) -> None:
    x, y = centre = board.middle(part.holes.values())
    if part.shape == "pico":
        pen.text(centre, f"{part.ref} {part.product.value}", 2, PAPER)
    elif part.shape == "chip":
        pen.text((x + 0.4, y + 1), part.ref, 1.7, PAPER)
        pen.text((x + 0.4, y - 1), part.product.value, 1.7, PAPER)
    elif part.shape == "button":
        pen.text(centre, part.label, 1.7, PAPER)
    elif part.shape == "header":
        pen.text(centre, f"{part.ref} {part.label}", 1.7, PAPER)
    elif part.shape == "switch":
        pen.text(centre, f"on  {part.ref}  off")
    elif part.shape == "can":
        pen.text((x, y - 4.2), part.ref)
    elif part.shape != "leads":
        colour = PAPER if part.shape == "piezo" else INK
        pen.text(centre, part.ref, 1.7, colour, _slope(board, part))


def _beside(pen: Pen, part: Part, routes: Routes) -> None:
    """Draw a part that lies off the board, and its leads."""
    x, y, width = BESIDE[part.label]
    inward = -1 if y > 0 else 1
    pen.box((x, y), width, BESIDE_HEIGHT, "#26303f")
    pen.text((x, y - 1.8 * inward), f"{part.ref} {part.label}", 2, PAPER)
    for pin, hole in part.holes.items():
        if not pin.isdigit():
            pen.text((routes[hole][-1][0], y + 2.8 * inward), pin, 1.7, PAPER)
        pen.wire(routes[hole], LEAD_COLOURS.get(pin, "yellow"))


def _routes(circuit: Circuit) -> Routes:
    """Lay out the wires and leads. A long one takes a lane, and keeps off the crowded middle."""
    position = circuit.board.position
    routes = {wire.start: sorted(map(position, (wire.start, wire.end))) for wire in circuit.wires}
    leads = _lead_ends(circuit)
    routes |= {hole: [position(hole), end] for hole, end in leads.items()}
    lanes = {1: 0, -1: 0}
    for hole in sorted(routes, key=lambda hole: routes[hole][1][0]):
        (x1, y1), (x2, y2) = routes[hole]
        from_pico = x1 < position("a21")[0]
        side = 1 if (y2 if from_pico or hole in leads else y1) > 0 else -1
        out, back = x1 + 1.27 - 0.33 * side, x2 + 1.27  # between two columns of holes
        if x2 - x1 > LONG and (from_pico or hole not in leads):
            y = side * (FIRST_LANE + LANE * lanes[side])
            lanes[side] += 1
            last = [(x2, y)] if hole in leads else [(back, y), (back, y2 + side)]
            routes[hole][1:1] = [(out, y1 + side), (out, y), *last]
        elif hole in leads and y1 * side > 0:
            # A lead from a row leaves between two columns, so that it seems to touch no rail.
            x = x1 if breadboard.split(hole)[0] in breadboard.RAILS else x1 - 1.27
            bend = (x, side * 23), (x2, side * (FIRST_LANE - 1))
            routes[hole][1:1] = [(x, y1 + side), *bend]
    return routes


def _lead_ends(circuit: Circuit) -> dict[str, Point]:
    """Give where each lead meets its part, by the lead's hole."""
    ends = {}
    for part in circuit.parts.values():
        if part.shape == "leads":
            x, y, _ = BESIDE[part.label]
            edge = y - math.copysign(BESIDE_HEIGHT / 2, y)
            holes = sorted(part.holes.values(), key=circuit.board.position)
            for index, hole in enumerate(holes):
                ends[hole] = (x + 4.8 * (index - (len(holes) - 1) / 2), edge)
    return ends
