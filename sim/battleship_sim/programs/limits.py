"""Inside a confined process: guards against accidents. They are no defence against harm."""

from __future__ import annotations

import builtins
import math
import os
import sys
import threading
import traceback
from dataclasses import dataclass
from pathlib import Path
from time import monotonic, sleep  # by name, since a simulated board replaces both in `time`

from battleship_sim.programs.worker import Channel

GAME_SECONDS = 5.0  # for any one game of a bot
MEAN_GAME_SECONDS = 0.5
RUN_SECONDS = 20.0  # for any one run of a program on a simulated board
MEMORY_MB = 500
OUT_OF_MEMORY = f"it used over {MEMORY_MB} MB of memory"


@dataclass
class Stopped:
    """Why a pupil's code was ended, and the line that it was on, if that is known."""

    cause: str
    line: int | None = None

    def at(self, file_name: str) -> str:
        """Say it as one sentence."""
        return file_name + (f" line {self.line}" if self.line else "") + f": {self.cause}"


class Watchdog:
    """Ends the process when a pupil's code takes too long, and says which line it was on."""

    def __init__(self, channel: Channel, path: str) -> None:
        self._channel = channel
        self._path = path
        self._thread_id = threading.get_ident()
        self._seconds = GAME_SECONDS
        self._due = self._games_due = math.inf
        threading.Thread(target=self._watch, daemon=True).start()

    def allow(self, seconds: float) -> None:
        """Allow so long from now."""
        self._seconds, self._due = seconds, monotonic() + seconds

    def start_game(self) -> None:
        """Allow the time for one more game."""
        self.allow(GAME_SECONDS)
        if self._games_due == math.inf:
            self._games_due = self._due
        self._games_due += MEAN_GAME_SECONDS

    def _watch(self) -> None:
        while monotonic() < min(self._due, self._games_due):
            sleep(0.05)
        stack = traceback.walk_stack(sys._current_frames()[self._thread_id])
        lines = (line for frame, line in stack if frame.f_code.co_filename == self._path)
        cause = f"too slow: over {MEAN_GAME_SECONDS} seconds a game"
        if self._due <= self._games_due:
            cause = f"out of time after {self._seconds:.0f} seconds: is there an endless loop?"
        self._channel.send(Stopped(cause, next(lines, None)))
        os._exit(0)


def confine(channel: Channel, path: str, kind: str) -> Watchdog:
    """Set the limits, before running a pupil's file. Its kind is "bot" or "program"."""

    def no_input(*_prompt: object) -> str:
        raise RuntimeError(f"a {kind} cannot use input(), as nobody is there to type")

    builtins.input = no_input
    os.dup2(1, 2)  # standard output already leads nowhere
    watchdog = Watchdog(channel, path)
    if sys.platform == "linux":  # elsewhere, the parent watches from outside
        import resource

        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + MEMORY_MB * 2**20,) * 2)
    return watchdog
