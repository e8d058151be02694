"""What passes between a simulated board and its host, such as the desk."""

from dataclasses import dataclass, field
from pathlib import Path

from battleship_sim.board.flash import BLANK
from battleship_sim.board.wiring import Wiring
from battleship_sim.programs.fault import Fault


@dataclass
class Boot:
    """Everything that a unit starts from. Times are in ms since power-on."""

    programs: list[Path]
    wiring: Wiring = field(default_factory=Wiring)
    nvm: bytes = BLANK
    uid: bytes = bytes(range(8))
    seed: str | None = None
    uptime: float = 0
    displayed: frozenset[str] = frozenset()  # what a display holds, from before a reload
    drive: Path | None = None  # holds settings.toml, bots/ and lib/; the current folder if None

    def __post_init__(self) -> None:
        self.programs = [program.absolute() for program in self.programs]


@dataclass
class Step:
    """Leave to run for a while."""

    until: float
    buttons: frozenset[str] = frozenset()  # those that are down
    received: bytes = b""  # from the cable, since the last step
    tear: bool = False  # cut the power halfway through the next write to nvm


@dataclass
class Report:
    """What a unit did during a step."""

    now: float = 0  # when the step ended
    frames: list[tuple[float, str, bytes]] = field(default_factory=list)  # time, pin, bytes
    i2c: list[bytes] = field(default_factory=list)
    sent: bytes = b""
    console: str = ""
    nvm: bytes | None = None
    erases: int = 0
    pitch: int | None = None
    displayed: frozenset[str] | None = None  # the pins and the bus that a display holds
    fault: Fault | None = None  # which stopped a program
    torn: bool = False
    ended: bool = False  # the programs have stopped, and no report follows
