"""One handheld across power cycles: its process, its flash, and what can be seen of it."""

from __future__ import annotations

import os
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from battleship.settings import chosen
from battleship.settings import file as settings_file
from battleship.settings.values import Settings
from battleship.storage.journal import Journal
from battleship_sim import firmware
from battleship_sim.board.flash import BLANK, UID_SIZE
from battleship_sim.board.light import light_ma
from battleship_sim.board.messages import Boot, Report, Step
from battleship_sim.board.outputs import Outputs
from battleship_sim.board.wiring import PICO_PIN_NAMES, parse_wiring
from battleship_sim.desk.process import serve
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.worker import Worker, WorkerGoneError

if TYPE_CHECKING:
    from battleship_sim.desk.saves import Save

TAP_MS = 30
LONG_PRESS_MS = 700
_DIED = Fault("", None, "The unit's program ended its own process. Switch it on again.")


class Hand(Protocol):
    """Something that works the buttons as time passes."""

    def step(self, now: float) -> None:
        """Look at the unit, and perhaps tap a button."""


@dataclass
class Build:
    """What a unit is made of."""

    drive: Path = field(default_factory=Path.cwd)  # holds settings.toml and bots/
    code: Path = firmware.ROOT / "code.py"
    wiring: str = ""  # how it differs from what its settings say, in the words of --wiring
    seed: int | None = None


class Unit(Outputs):
    """A handheld. A desk runs it in a process, and the page calls `boot`, `step` and `take`."""

    def __init__(self, number: int, build: Build, save: Save | None = None) -> None:
        self.number = number
        self.build = build
        super().__init__(nvm=save.nvm if save else BLANK)
        made_up = os.urandom(UID_SIZE) if build.seed is None else bytes([number]) * UID_SIZE
        self.uid = save.uid if save else made_up
        self.held: set[str] = set()
        self.hand: Hand | None = None
        self.received = b""
        self.tear = False
        self.changed_at: float | None = None  # when an LED next changed, once set to None
        self.stats: dict[str, int | None] = {"first_light_ms": None}
        self.stats.update(peak_led_ma=0, frames=0, erases=0, bytes_sent=0)
        self._save = save
        self._worker: Worker | None = None
        self._taps: deque[tuple[str, float]] = deque()  # a button or a gap, and for how long
        self._starts = 0
        self._powered_at = self._now = 0.0
        self._edition: str | None = None
        self._file = self._read_file()
        self.wiring = parse_wiring(build.wiring, self.settings())
        self.power_off()

    @property
    def powered(self) -> bool:
        """Whether the unit is on."""
        return self._worker is not None

    @property
    def buttons_down(self) -> frozenset[str]:
        """The buttons that are held, or being tapped."""
        tapped = {self._taps[0][0]} - {""} if self._taps else set()
        return frozenset(self.held | tapped)

    @property
    def tapping(self) -> bool:
        """Whether taps are still waiting their turn."""
        return bool(self._taps)

    @property
    def edition(self) -> str:
        """The edition that the unit is set to, for the labels on its case."""
        if self._edition is None:
            self._edition = self.settings().edition
        return self._edition

    def tap(self, button: str, milliseconds: float = TAP_MS) -> None:
        """Press and let go of a button, after any taps that are waiting."""
        self._taps += [(button, milliseconds), ("", TAP_MS)]

    def power_on(self, now: float) -> None:
        """Switch on, unless already on."""
        if not self.powered:
            self._powered_at = self._now = now
            self.stats["first_light_ms"] = None
            self._start(self.boot())

    def power_off(self) -> None:
        """Switch off. Only the flash survives."""
        self._stop()
        self.darken()
        self.tear = False

    def darken(self) -> None:
        """Lose all that needs power."""
        super().darken()
        self.frames: dict[str, bytes] = {}  # the last that each pin sent

    def reload(self) -> None:
        """Run the program again, as a board does when a file is saved."""
        if self.powered:
            self._stop()
            self._start(self.boot(from_power_up=False))

    def boot(self, from_power_up: bool = True) -> Boot:
        """Give all that a board starts from."""
        self._rewire()
        self._starts, self._edition = self._starts + 1, None
        build, uptime = self.build, self._now - self._powered_at
        programs = [firmware.ROOT / "boot.py", build.code] if from_power_up else [build.code]
        seed = None if build.seed is None else f"{build.seed} {self.number} {self._starts}"
        return Boot(
            programs, self.wiring, self.nvm, self.uid, seed, uptime, self.displayed, build.drive
        )

    def step(self, until: float) -> Step:
        """Give what lets a board run up to a time on the desk's clock."""
        if self.hand:
            self.hand.step(self._now)
        step = Step(until - self._powered_at, self.buttons_down, self.received, self.tear)
        if self._taps:
            button, left = self._taps.popleft()
            if left > until - self._now:
                self._taps.appendleft((button, left - (until - self._now)))
        self.received, self._now = b"", until
        return step

    def begin_step(self, until: float) -> None:
        """Let the unit's process run up to a time."""
        step = self.step(until)
        if self._worker:
            self._worker.send(step)

    def finish_step(self) -> bytes:
        """Wait for the step to end, and give the bytes that the unit sent."""
        try:
            report: Report = self._worker.receive() if self._worker else Report()
        except WorkerGoneError:
            self.power_off()
            report = Report(console=f"# {_DIED}\n", fault=_DIED)
        self.take(report)
        return bytes(report.sent)

    def take_lines(self) -> list[str]:
        """Give the whole lines printed since the last call."""
        *lines, self.console = self.console.split("\n")
        return lines

    def _read_file(self) -> bytes:
        """Read as much of settings.toml as a unit would."""
        path = self.build.drive / "settings.toml"
        with suppress(OSError):
            if path.is_file():
                with path.open("rb") as file:
                    return file.read(settings_file.MAX_BYTES + 1)
        return b""

    def settings(self) -> Settings:
        """Give the settings that the unit would start with."""
        settings = Settings(settings_file.parse(self._file, PICO_PIN_NAMES)[0])
        chosen.load(settings, Journal(bytearray(self.nvm)))
        return settings

    def _rewire(self) -> None:
        """Follow a changed file. What the wizard saves moves no wire, or it could not be wrong."""
        before, self._file = self._file, self._read_file()
        if self._file != before:
            wiring = parse_wiring(self.build.wiring, self.settings())
            if wiring != self.wiring:
                self.wiring = wiring
                self.darken()

    def _start(self, boot: Boot) -> None:
        self._worker = Worker(serve, self.build.drive)
        self._worker.send(boot)

    def _stop(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker, self.pitch, self.fault = None, 0, None

    def take(self, report: Report) -> None:
        """Catch up with a step, and keep the save and the counts."""
        super().take(report)
        if report.nvm is not None:
            self._edition = None
            if self._save:
                self._save.write(report.nvm)
        self._count("erases", report.erases)
        self._count("bytes_sent", len(report.sent))
        if report.torn:
            self.power_off()

    def latch(self, uptime: float, pin: str, data: bytes) -> None:
        """Take a frame, and measure its delay and its current."""
        super().latch(uptime, pin, data)
        if self.frames.get(pin) != data and self.changed_at is None:
            self.changed_at = self._powered_at + uptime
        self.frames[pin] = data
        self._count("frames", 1)
        if any(data) and self.stats["first_light_ms"] is None:
            self.stats["first_light_ms"] = round(uptime)
        everything = b"".join(self.frames.values())
        dark = len(everything) / 3 * self.wiring.led_dark_ua / 1000
        milliamps = round(dark + light_ma(self.wiring.leds, everything))
        self.stats["peak_led_ma"] = max(self.stats["peak_led_ma"] or 0, milliamps)

    def _count(self, name: str, more: int) -> None:
        self.stats[name] = (self.stats[name] or 0) + more
