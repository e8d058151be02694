"""What passes between the desk and a unit's process."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from battleship_sim.board.wiring import Wiring


@dataclass
class Boot:
    """Everything that a unit starts from. Times are in ms since power-on."""

    programs: list[Path]
    wiring: Wiring
    nvm: bytes
    uid: bytes
    seed: str | None
    uptime: float


@dataclass
class Step:
    """Leave to run for a while."""

    until: float
    buttons: frozenset[str]
    received: bytes
    tear: bool


@dataclass
class Report:
    """What a unit did during a step."""

    frames: list[tuple[float, str, bytes]] = field(default_factory=list)  # time, pin, bytes
    i2c: list[bytes] = field(default_factory=list)
    sent: bytes = b""
    console: str = ""
    nvm: bytes | None = None
    erases: int = 0
    pitch: int | None = None
    error: str = ""
    torn: bool = False
    reload: bool = False
