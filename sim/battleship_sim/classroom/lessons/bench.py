"""A unit on a bench: a check presses its buttons, and sees what a person beside it would.

The program on the board holds the stack, so a check's script is a generator. Whatever lets time
pass is called with `yield from`.
"""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple

from battleship_sim.board.messages import Report, Step
from battleship_sim.board.outputs import Outputs
from battleship_sim.board.wiring import Rgb, Wiring

Script = Generator[Step, None, None]
STEP_MS = 50
PRESS_MS = 60
PATIENCE_MS = 8000


class Call(NamedTuple):
    """A call that a program made, and the lines of its own that led to it, the nearest first."""

    time: float
    arguments: tuple[Any, ...]
    lines: tuple[int, ...]


class Bench(Outputs):
    """Times are in ms of the board's own clock, since power-on."""

    def __init__(self, wiring: Wiring) -> None:
        super().__init__(wiring)
        self.now = 0.0
        self.ended = False  # the program has stopped; what it lit stays lit
        self.tones: list[tuple[float, int]] = []  # each change of pitch, where 0 is silence
        self.sent: list[tuple[float, bytes]] = []  # down the cable
        self.calls: list[Call] = []  # of the function that the check spies on, if any
        self._frames: list[tuple[float, str, bytes]] = []  # not yet in the histories
        self._replay = Outputs(wiring)
        self._histories: dict[str, list[tuple[float, list[Rgb]]]] = {"own": [], "target": []}
        self._held: frozenset[str] = frozenset()
        self._incoming = b""

    def take(self, report: Report) -> None:
        """Catch up with the board."""
        if report.pitch is not None and report.pitch != self.pitch:
            self.tones.append((report.now, report.pitch))
        if report.sent:
            self.sent.append((report.now, bytes(report.sent)))
        super().take(report)
        self._frames += report.frames
        self.now, self.ended = report.now, report.ended

    def text(self) -> str:
        """Read the OLED."""
        return str(self.read()).strip()

    def history(self, grid: str) -> list[tuple[float, list[Rgb]]]:
        """List every picture that a grid has shown, with the time when it appeared."""
        for frame in self._frames:
            self._replay.latch(*frame)
            for name, history in self._histories.items():
                picture = self._replay.squares(name)
                if not history or picture != history[-1][1]:
                    history.append((frame[0], picture))
        self._frames = []
        return self._histories[grid]

    def receive(self, data: bytes) -> None:
        """Put some bytes down the cable to the unit."""
        self._incoming += data

    def wait(self, milliseconds: float) -> Script:
        """Let time pass."""
        end = self.now + milliseconds
        while self.now < end:
            incoming, self._incoming = self._incoming, b""
            yield Step(min(end, self.now + STEP_MS), self._held, incoming)

    def until(
        self, ready: Callable[[], object], patience: float = PATIENCE_MS
    ) -> Generator[Step, None, bool]:
        """Wait for something, so that a program may go at its own pace. Tell whether it came."""
        end = self.now + patience
        while not ready():
            if self.now >= end:
                return False
            yield from self.wait(STEP_MS)
        return True

    def hold(self, button: str, milliseconds: float) -> Script:
        """Keep a button down for a while, and let go."""
        self._held |= {button}
        yield from self.wait(milliseconds)
        self._held -= {button}

    def press(self, buttons: str) -> Script:
        """Press buttons one after another, like "down down a"."""
        for button in buttons.split():
            yield from self.hold(button, PRESS_MS)
            yield from self.wait(PRESS_MS)
