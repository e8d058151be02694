"""The one description of a unit's circuit: each part and wire, and the holes that it stands in.

The parts list, the boards' pictures, the wiring sheets, the schematic and the case are all made
from it. Wires to the Pico's signals find their holes from the firmware's own pin settings.
"""

from dataclasses import dataclass, field

from battleship.settings.values import Settings
from battleship_sim.printing.kit import breadboard, catalogue
from battleship_sim.printing.kit.breadboard import SOLDERLESS, Board
from battleship_sim.printing.kit.catalogue import Product, resistor
from battleship_sim.printing.kit.panels import Panels

# The Pico's header, from pin 1 to pin 40.
HEADER = (
    *("GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7"),
    *("GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15"),
    *("GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN"),
    *("GP26", "GP27", "GND", "GP28", "ADC_VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS"),
)
BUTTONS = {"left": "e41", "up": "i45", "down": "e45", "right": "e49", "b": "e54", "a": "e58"}
FACE_BUTTONS = {"up": 41, "down": 43, "left": 45, "right": 47, "a": 49, "b": 51}  # GND's column


@dataclass(frozen=True)
class Part:
    """A part, with the hole of each of its pins."""

    ref: str
    product: Product
    shape: str  # "leads" is a part that lies beside the board, on a lead for each pin
    holes: dict[str, str]
    note: str = ""
    label: str = ""
    joined: tuple[tuple[str, ...], ...] = ()  # pins that are one piece of metal inside it

    @property
    def body(self) -> tuple[float, float, float]:
        """Give its size along the columns, across them, and above the board, in millimetres."""
        return BODIES.get(self.shape, (breadboard.STEP * len(self.holes) / 2, 6.4, 5))


BODIES = {
    "pico": (51, 21, 6.2),
    "button": (6, 6, 4.3),
    "switch": (11.6, 4, 9),
    "piezo": (12.2, 12.2, 6.5),
    "can": (5, 5, 12),
    "disc": (4, 2.5, 7),
    "fuse": (9, 3, 15),
    "header": (7.6, 2.5, 2.5),
    "axial": (6.3, 2.4, 3),
}  # a chip's size goes by its pins


@dataclass(frozen=True)
class Wire:
    """A wire between two holes."""

    start: str
    end: str
    colour: str
    carries: str


@dataclass
class Step:
    """Some parts and wires to add together, and how to tell that they are right."""

    title: str
    check: str
    parts: list[Part] = field(default_factory=list)
    wires: list[Wire] = field(default_factory=list)

    def resistor(self, ref: str, ohms: int, start: str, end: str, note: str = "") -> None:
        """Add a resistor."""
        self.parts.append(Part(ref, resistor(ohms), "axial", {"1": start, "2": end}, note))

    def ground(self, *holes: str) -> None:
        """Add a wire from each hole to the ground rail beside it."""
        for hole in holes:
            row, column = breadboard.split(hole)
            rail = "low-" if row <= "e" else "top-"
            self.wires.append(Wire(hole, f"{rail}{column}", "black", "GND"))


class Circuit:
    """A unit with some panels, on the "usb" or the "adapter" supply, built on a kind of board."""

    def __init__(self, panels: Panels, supply: str, board: Board = SOLDERLESS) -> None:
        self.panels, self.supply, self.board = panels, supply, board
        self.steps = [
            _power(supply, board),
            _controls(board),
            _lights(panels, board),
            _sound_and_link(board),
        ]
        self.parts = {part.ref: part for step in self.steps for part in step.parts}
        self.wires = [wire for step in self.steps for wire in step.wires]

    def nets(self) -> list[set[str]]:
        """Give the sets of pins, named like "U3.14", that the board and its wires join."""
        joins = [(breadboard.strip(w.start), breadboard.strip(w.end)) for w in self.wires]
        for ref, part in self.parts.items():
            joins += [(f"{ref}.{pin}", breadboard.strip(hole)) for pin, hole in part.holes.items()]
            joins += [(f"{ref}.{pins[0]}", f"{ref}.{pin}") for pins in part.joined for pin in pins]
        return [{point for point in group if "." in point} for group in breadboard.groups(joins)]


def header_pin(signal: str) -> int:
    """Give the number on the Pico's header of one of the firmware's signals, or of a supply."""
    return HEADER.index(getattr(Settings, "pin_" + signal, signal)) + 1


def _beside(signal: str, outer: bool = True) -> str:
    """Give one of the two free holes beside a pin of the Pico."""
    number = header_pin(signal)
    return f"{'ba'[outer]}{number}" if number <= 20 else f"{'ij'[outer]}{41 - number}"


def _dual_in_line(pins: int, column: int, rows: str = "ef") -> dict[str, str]:
    """Give the holes of a chip that lies over the gap, with pin 1 at the bottom left."""
    lower = [f"{rows[0]}{column + n}" for n in range(pins // 2)]
    upper = [f"{rows[1]}{column + n}" for n in reversed(range(pins // 2))]
    return {str(number): hole for number, hole in enumerate(lower + upper, 1)}


def _power(supply: str, board: Board) -> Step:
    step = Step(
        "Power",
        "Before you plug in, a multimeter finds that the rail with C2's striped leg is joined to "
        "the Pico's GND in j3, and finds no short from top- to top+, or to U2's pin 2. Switched "
        "on, top+ is about 5 V above top-, and a computer shows the CIRCUITPY drive. Eject it "
        "before you switch off.",
    )
    grounds = (tuple(str(n) for n, name in enumerate(HEADER, 1) if name == "GND"),)
    pico, limiter = _dual_in_line(40, 1, "ch"), _dual_in_line(8, 22)
    step.parts += [
        Part("U1", catalogue.PICO, "pico", pico, "USB socket to the left", joined=grounds),
        Part("U2", catalogue.LIMITERS[supply], "chip", limiter, "notch to the left"),
        _switch(board),
        Part("C1", catalogue.CERAMIC, "disc", {"1": "d23", "2": "d22"}),
        Part("C2", catalogue.BULK, "can", {"+": "top+31", "-": "top-31"}, "stripe to top- (blue)"),
    ]
    # The switch carries no load. It grounds the limiter's enable, or else the Pico's.
    step.resistor("R1", 10_000, "a24", "a28")
    step.ground("j3", "a3", "a22", "a29")
    step.wires += [
        Wire("c23", "c24", "red", "5 V in"),
        Wire("d25", "e28", "white", "switches the lights on"),
        Wire("a30", _beside("3V3_EN"), "white", "switches the Pico off"),
        *(Wire(f"j{column}", f"top+{column}", "red", "5 V") for column in (22, 23, 24)),
    ]
    if supply == "usb":
        step.wires.append(Wire(_beside("VBUS"), "b23", "red", "5 V in"))
        return step
    socket = catalogue.PANEL_SOCKET if board.soldered else catalogue.SOCKET
    note = "22 AWG. Measure that + is the centre pin"
    step.parts += [
        Part("J2", socket, "leads", {"+": "j50", "-": "top-49"}, note, "ADAPTER"),
        Part("F1", catalogue.FUSE, "fuse", {"1": "h50", "2": "h52"}),
        Part("D1", catalogue.DIODE, "axial", {"plain": "f52", "band": "f55"}, "band to the right"),
    ]
    step.wires += [
        Wire("j52", "b23", "red", "5 V in"),
        Wire("j55", _beside("VSYS"), "red", "5 V to the Pico"),
    ]
    return step


def _switch(board: Board) -> Part:
    holes = {"on": "c28", "middle": "c29", "off": "c30"}
    if board.soldered:
        note = "on leads: on and off are its outer lugs"
        return Part("S7", catalogue.PANEL_SWITCH, "leads", holes, note, "POWER")
    return Part("S7", catalogue.SWITCH, "switch", holes, "either way round: left is on")


def _controls(board: Board) -> Step:
    step = Step(
        "Screen and buttons",
        "The menu shows in about three seconds, and Up and Down move its arrow. Rubbish on the "
        "screen is fine for now: it means an SH1106, which the wizard finds.",
    )
    oled = {"VCC": _beside("3V3"), "GND": "a8", "SCL": _beside("scl"), "SDA": _beside("sda")}
    note = "go by the names on it: their order varies"
    step.parts.append(Part("DS1", catalogue.OLED, "leads", oled, note, "OLED"))
    (_buttons_on_leads if board.soldered else _buttons_on_the_board)(step)
    return step


def _buttons_on_leads(step: Step) -> None:
    for number, name in enumerate(BUTTONS, 1):
        holes, label = {"1": _beside(name), "2": f"low-{FACE_BUTTONS[name]}"}, name.upper()
        note = f"{label}: on two leads, either way round"
        step.parts.append(Part(f"S{number}", catalogue.PANEL_BUTTON, "leads", holes, note, label))


def _buttons_on_the_board(step: Step) -> None:
    for number, (name, corner) in enumerate(BUTTONS.items(), 1):
        row, column = breadboard.split(corner)
        other, free = ("b", "a") if row == "e" else ("f", "j")
        legs = [f"{line}{column + across}" for across in (0, 2) for line in (row, other)]
        holes = dict(zip("1234", legs, strict=True))
        note, joined = f"{name.upper()}: legs point up and down", (("1", "2"), ("3", "4"))
        step.parts.append(
            Part(f"S{number}", catalogue.BUTTON, "button", holes, note, name.upper(), joined)
        )
        colour = "green" if number % 2 else "blue"
        step.wires.append(Wire(_beside(name), f"{free}{column}", colour, name.upper()))
        step.ground(f"{free}{column + 2}")


def _lights(panels: Panels, board: Board) -> Step:
    step = Step(
        "Lights",
        "Before you plug in, a multimeter finds each panel's GND joined to the Pico's GND in j3, "
        "and its 5V to U3's pin 14. No wire's end is bare. Hold B, switch on, and keep holding "
        "until the wizard shows, in 2 to 4 seconds. It has no buzzer or link to find yet, and ends "
        "with an upright F on each panel. No chip is warm after a minute, and switching off "
        "darkens the panels.",
    )
    stance = "lies flat, with its bare legs clear of top+" if board.soldered else "stands on end"
    step.parts += [
        Part("U3", catalogue.SHIFTER, "chip", _dual_in_line(14, 33), "notch to the left"),
        Part("C3", catalogue.CERAMIC, "disc", {"1": "g33", "2": "g34"}),
    ]
    step.wires.append(Wire("j33", "top+33", "red", "5 V"))
    step.ground("j34", "j37", "a33", "a34", "a36", "a37", "a39")
    for number, (signal, label, gate, output, lead) in enumerate(
        (("own", "YOUR SEA", "i35", "g36", "g41"), ("target", "TARGET", "i38", "h39", "h43"))
    ):
        beside, column = _beside(signal), breadboard.split(lead)[1]
        rail = f"top-{breadboard.split(beside)[1]}"
        step.resistor(f"R{2 + number}", 10_000, beside, rail, stance)
        step.resistor(f"R{4 + number}", 330, output, lead)
        step.wires.append(Wire(_beside(signal, outer=False), gate, "yellow", label + " data"))
        holes = {"5V": f"top+{column - 1}", "GND": f"top-{column}", "DIN": f"j{column}"}
        product, note = catalogue.panel(panels), f"{label}: take care that it is DIN, not DOUT"
        step.parts.append(Part(f"LED{1 + number}", product, "leads", holes, note, label))
    return step


def _sound_and_link(board: Board) -> Step:
    step = Step(
        "Sound and link",
        "The wizard beeps, and names no pin to check. Join two units with the link lead, its "
        'dark wire on TX at one end and on RX at the other: both menus say "linked".',
    )
    link = {"RX": "j26", "GND": "j27", "TX": "j28"}
    # The piezo's stiff legs are two steps apart, so it stands where a GND rail is the inner one.
    r6, piezo = ("g56", "g59"), {"1": "j59", "2": "top-59"}
    if board.soldered:
        r6, piezo = ("f56", "d56"), {"1": "a56", "2": "low-56"}
    step.parts += [
        Part("BZ1", catalogue.PIEZO, "piezo", piezo, "either way round"),
        Part("J1", catalogue.LINK, "header", link, "pins point over the top edge", "LINK"),
    ]
    step.resistor("R6", 220, *r6)
    step.resistor("R7", 1000, "h32", "h28")
    step.resistor("R8", 1000, "g30", "g26")
    step.resistor("R9", 10_000, "f26", "d26")
    step.wires += [
        Wire(_beside("buzzer", outer=False), "h56", "blue", "sound"),
        Wire(_beside("tx"), "i32", "green", "TX"),
        Wire(_beside("rx"), "i30", "yellow", "RX"),
        Wire("i27", "top-25", "black", "GND"),
        Wire(_beside("3V3", outer=False), "b26", "red", "3.3 V"),
    ]
    return step
