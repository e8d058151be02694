"""One or two units, the cable between them, and the clock that they share."""

from __future__ import annotations

import random
import time
from pathlib import Path

from battleship_sim.desk.ports import Port
from battleship_sim.desk.saves import SaveSlot
from battleship_sim.desk.scribe import Scribe
from battleship_sim.desk.unit import Build, Unit

STEP_MS = 10  # bytes cross the cable between steps
LONGEST_CATCH_UP_MS = 100
WATCH_MS = 300


class Desk:
    """Use it in a `with`, which switches the units on and leaves no process behind."""

    def __init__(
        self, builds: list[Build], slot: SaveSlot | None = None, port: Port | None = None
    ) -> None:
        self.units = [
            Unit(number, build, slot.save(number) if slot else None)
            for number, build in enumerate(builds, 1)
        ]
        self.name = slot.name if slot else ""  # a desk that saves nothing has none
        self.port = port
        self.cable = "on"  # or "off" or "loop"
        self.noise = 0.0
        self.now = 0
        self.speed = 1.0  # against the wall clock, in `keep_up`
        self._slot = slot
        self._scribes = [Scribe(unit.number) for unit in self.units]
        self._random = random.Random(builds[0].seed)
        self._wall_clock = time.monotonic()
        self._watched_at = 0
        self._stamps = self._file_stamps()

    def __enter__(self) -> Desk:
        for unit in self.units:
            unit.power_on(self.now)
        return self

    def __exit__(self, *_details: object) -> None:
        for unit in self.units:
            unit.power_off()
        if self.port:
            self.port.close()
        if self._slot:
            self._slot.close()

    def run(self, milliseconds: int) -> None:
        """Let virtual time pass, as fast as can be."""
        end = self.now + milliseconds
        while self.now < end:
            self.now = min(end, self.now + STEP_MS)
            for unit in self.units:
                unit.begin_step(self.now)
            sent = [unit.finish_step() for unit in self.units]
            self._carry(sent)

    def run_in_real_time(self, milliseconds: int) -> None:
        """Let time pass no faster than it does for a peer outside this process."""
        end = self.now + milliseconds
        while self.now < end:
            time.sleep(STEP_MS / 2000 / self.speed)
            self.run(min(end - self.now, self._lag()))

    def keep_up(self) -> None:
        """Run up to the wall clock, and reload when the program or its settings are saved."""
        self.run(self._lag())
        if self.now - self._watched_at >= WATCH_MS:
            self._watched_at = self.now
            stamps, self._stamps = self._stamps, self._file_stamps()
            if stamps != self._stamps:
                for unit in self.units:
                    unit.reload()

    def toggle_power(self, unit: Unit) -> None:
        """Flick a unit's switch."""
        if unit.powered:
            unit.power_off()
        else:
            unit.power_on(self.now)

    def toggle_cable(self) -> None:
        """Pull the cable out, or plug it in."""
        self.cable = "off" if self.cable == "on" else "on"

    def console(self) -> list[str]:
        """Give the new lines of both consoles. Unit 2's are comments, to keep one record."""
        if len(self.units) == 1:
            return self.units[0].take_lines()
        first, second = (
            [scribe.copy(line) for line in unit.take_lines()]
            for scribe, unit in zip(self._scribes, self.units, strict=True)
        )
        return first + [f"# unit 2: {line}" for line in second]

    def _lag(self) -> int:
        now = time.monotonic()
        lag = int((now - self._wall_clock) * 1000 * self.speed)
        self._wall_clock += lag / 1000 / self.speed
        return min(lag, int(LONGEST_CATCH_UP_MS * self.speed))

    def _carry(self, sent: list[bytes]) -> None:
        if self.port:
            sent = [sent[0], self.port.exchange(sent[0] if self.cable == "on" else b"")]
        for index, unit in enumerate(self.units):
            source = {"on": 1 - index, "loop": index}.get(self.cable, len(sent))
            if source < len(sent):
                unit.received = bytes(map(self._garble, sent[source]))

    def _garble(self, byte: int) -> int:
        if self.noise and self._random.random() < self.noise:
            return byte ^ 1 << self._random.randrange(8)
        return byte

    def _file_stamps(self) -> list[int]:
        build = self.units[0].build
        return [_stamp(path) for path in (build.code, build.drive / "settings.toml")]


def _stamp(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
