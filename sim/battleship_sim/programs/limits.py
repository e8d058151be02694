"""What a user's program may take, in the command and in the page alike.

These guard against accidents, and are no defence against harm. Two things stop a program that
passes one. A `Stopwatch` beside it knows its line. And its host kills the process or the worker,
when one huge calculation holds up all of Python, the stopwatch included.
"""

import math
import traceback
from collections.abc import Callable
from pathlib import Path
from time import monotonic  # by name, since a simulated board replaces it in `time`
from types import FrameType
from typing import Any, NamedTuple, Protocol, TypeVar

from battleship_sim.programs.fault import Fault

Result = TypeVar("Result")
Hear = Callable[[Any], None]
Job = Callable[[Hear], Result]  # which calls what it is given before each run or game, with news


class Limit(NamedTuple):
    """Seconds from one piece of a job's news to the next: at most, and on average."""

    most: float
    mean: float


GAME = Limit(5, 0.5)  # of a bot
RUN = Limit(20, 20)  # of a program on a simulated board
PATIENCE = 2  # a host waits so many times the most, before it kills
PROGRAM_BYTES = 1_000_000  # a Pico's whole drive
MEMORY_MB = 500
PROCESS_BYTES = (MEMORY_MB + 100) * 2**20  # with room for Python itself

OUT_OF_MEMORY = f"it needs over {MEMORY_MB} MB of memory"
STUCK = "out of time, stuck in one huge calculation"
CRASHED = "it ended its own process, or crashed Python"
SLOW_GAME = GAME.mean / 4  # the page may be that many times slower than a desktop
NEAR_THE_LIMIT = (
    f"your bot is slow, so it may take over {GAME.mean} seconds a game on another computer"
)


class Runner(Protocol):
    """A host's way to do a job within a limit."""

    def __call__(self, job: Job[Result], program: Path, limit: Limit, hear: Hear) -> Result | Fault:
        """Give the job's result, or why it had to be ended."""


class Stopwatch:
    """Times a job. Something must `look` at it a few times a second: a thread, or a signal."""

    def __init__(self, program: Path, limit: Limit, hear: Hear) -> None:
        self._program, self._limit, self._hear = program, limit, hear
        self._due = self._all_due = math.inf

    def tell(self, news: object) -> None:
        """Pass on a job's news, and allow the time for one more run or game."""
        self._hear(news)
        self._due = monotonic() + self._limit.most
        if self._all_due == math.inf:
            self._all_due = self._due
        self._all_due += self._limit.mean

    def look(self, frame: FrameType | None) -> Fault | None:
        """Give the fault if time is up. `frame` is where the job has got to."""
        if monotonic() < min(self._due, self._all_due):
            return None
        cause = f"too slow: over {self._limit.mean} seconds a game"
        if self._due <= self._all_due:
            cause = f"out of time after {self._limit.most:g} seconds: is there an endless loop?"
        places = [(each.f_code.co_filename, line) for each, line in traceback.walk_stack(frame)]
        return Fault.among(places[::-1], self._program, cause)
