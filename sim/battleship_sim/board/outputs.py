"""What a person beside a unit could see and hear, built up from its reports."""

from battleship_sim.board.flash import BLANK
from battleship_sim.board.lettering import Reading, read_oled
from battleship_sim.board.light import light_of
from battleship_sim.board.messages import Report
from battleship_sim.board.oled import Oled
from battleship_sim.board.wiring import Rgb, Wiring
from battleship_sim.programs.fault import Fault


class Outputs:
    """Give every report to `take`."""

    def __init__(self, wiring: Wiring | None = None, nvm: bytes = BLANK) -> None:
        self.wiring = wiring or Wiring()
        self.nvm = nvm
        self.console = ""
        self.darken()

    def darken(self) -> None:
        """Lose all that needs power."""
        self.latched: dict[str, bytearray] = {}  # what the LEDs on each pin hold
        self.oled = Oled(self.wiring.oled)
        self.displayed: frozenset[str] = frozenset()
        self.pitch = 0
        self.fault: Fault | None = None

    def take(self, report: Report) -> None:
        """Catch up with a step."""
        for frame in report.frames:
            self.latch(*frame)
        for transfer in report.i2c:
            self.oled.transfer(transfer)
        for name in ("nvm", "pitch", "displayed", "fault"):
            if getattr(report, name) is not None:
                setattr(self, name, getattr(report, name))
        self.console += report.console

    def latch(self, uptime: float, pin: str, data: bytes) -> None:
        """Take one frame for the LEDs on a pin."""
        self.latched.setdefault(pin, bytearray())[: len(data)] = data

    def picture(self, grid: str) -> list[Rgb]:
        """Give the light of the "own" or "target" panel's LEDs, row by row."""
        light = {pin: light_of(self.wiring.leds, data) for pin, data in self.latched.items()}
        return self.wiring.picture(grid, light)

    def squares(self, grid: str) -> list[Rgb]:
        """Give the colour of each of a grid's 100 squares."""
        return self.wiring.squares(self.picture(grid))

    def read(self) -> Reading:
        """Read the OLED."""
        return read_oled(bytes(self.oled.pages))
