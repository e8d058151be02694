"""A picture of the back of a panel, and of what to do with each of its three sets of wires."""

from reportlab.graphics import shapes

from battleship_sim.printing.kit.pen import PAPER, Pen

CORNERS = (0, 0), (172, 84)
PADS_X, PLUG_X, BOARD_X = 40, 72, 104
PITCH = 4.5  # between the wires of a set
PLASTIC, TAPE, METAL = "#2b2b2b", "#8fb4e8", "#c9a23a"
Pads = dict[str, str]  # the name printed at each pad, and its wire's usual colour


def draw_plugs(width: float) -> shapes.Drawing:
    """Draw the picture, some points wide."""
    pen = Pen(*CORNERS)
    pen.box((23, 42), 42, 80, "#26303f")
    pen.text((12, 42), "The back of a panel", 3.4, PAPER, 90)
    _input(pen, 68)
    _supply_pair(pen, 40)
    _output(pen, 15)
    return pen.drawing(width)


def _tail(pen: Pen, y: float, pads: Pads) -> list[float]:
    """Draw a set of wires as it leaves the panel, and give each wire's y."""
    ys = [y + PITCH * ((len(pads) - 1) / 2 - n) for n in range(len(pads))]
    for (name, colour), wire_y in zip(pads.items(), ys, strict=True):
        pen.text((PADS_X - 8, wire_y), name, 3, PAPER)
        pen.wire([(PADS_X, wire_y), (PLUG_X, wire_y)], colour, 1)
        pen.dot((PADS_X, wire_y), 1.5, METAL)
    return ys


def _plug(pen: Pen, y: float, name: str) -> None:
    pen.box((PLUG_X, y), 14, 3.2 * PITCH, PLASTIC)
    pen.text((PLUG_X, y + 2), name, 3, PAPER)
    pen.text((PLUG_X, y - 2), "plug", 3, PAPER)


def _input(pen: Pen, y: float) -> None:
    ys = _tail(pen, y, {"5V": "red", "DIN": "green", "GND": "white"})
    ends = {
        "red": "5V to top+, the rail at the red line",
        "yellow": "DIN to its hole in row j",
        "black": "GND to top-, the rail at the blue line",
    }
    for (colour, words), wire_y in zip(ends.items(), ys, strict=True):
        pen.wire([(PLUG_X, wire_y), (BOARD_X, wire_y)], colour, 1)
        pen.text((BOARD_X + 3, wire_y), words, 3, anchor="start")
    _plug(pen, y, "input")
    pen.text((PLUG_X + 11, y + 9.5), "Join these three, and nothing else", 3.4, anchor="start")


def _supply_pair(pen: Pen, y: float) -> None:
    for wire_y in _tail(pen, y, {"5V": "red", "GND": "black"}):
        pen.box((PLUG_X + 1, wire_y), 14, 3, TAPE)
        pen.text((PLUG_X + 1, wire_y), "tape", 2.4)
    _advice(pen, y, "The bare pair is live when the panel is", "Tape each end by itself.")


def _output(pen: Pen, y: float) -> None:
    _tail(pen, y, {"5V": "red", "DOUT": "green", "GND": "white"})
    _plug(pen, y, "output")
    pen.box((PLUG_X + 8.5, y), 4, 3.5 * PITCH, TAPE)
    pen.text((PLUG_X + 8.5, y), "tape", 2.4, turn=90)
    _advice(pen, y, "The output plug is live too", "Join nothing to it, and tape over its end.")


def _advice(pen: Pen, y: float, fact: str, cure: str) -> None:
    pen.text((PLUG_X + 13, y + 2.3), fact, 3.4, anchor="start")
    pen.text((PLUG_X + 13, y - 2.3), cure, 3, anchor="start")
