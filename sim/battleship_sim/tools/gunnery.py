"""The arena's worker: one level or bot shoots at a list of fleets, in a process of its own."""

from __future__ import annotations

import builtins
import os
import random
import sys
import threading
import time
import traceback
from dataclasses import dataclass
from pathlib import Path

from battleship.computer import LEVELS, BotError, Opponent
from battleship.computer.bot import Bot
from battleship.computer.hard import Hard
from battleship.computer.simple import Beginner, Easy, Medium
from battleship.rules.game import true_answers
from battleship.rules.options import SALVO
from battleship.rules.sea import Sea
from battleship_sim.worker import Channel

GAME_SECONDS = 5.0  # for any one game
MEAN_GAME_SECONDS = 0.5
MEMORY_MB = 500
LEVEL_CLASSES = dict(zip(LEVELS, (Beginner, Easy, Medium, Hard), strict=True))


@dataclass
class Job:
    """Some games for one entrant: a level, or the path of a bot's file."""

    entrant: str
    options: int
    seed: int
    first_game: int
    fleets: list[bytes]


def count_shots(opponent: Opponent, fleet: bytes) -> int:
    """Let an opponent sink a fleet. Nobody fires back, so a salvo is always five shots."""
    sea = opponent.sea
    while sea.afloat:
        count = min(5, 100 - len(sea.shots)) if sea.options & SALVO else 1
        volley = next(step for step in opponent.think(count) if step)
        answers = true_answers(fleet, sea.options, sea.shots + bytes(volley), len(sea.shots))
        for square, answer in zip(volley, answers, strict=True):
            sea.record(square, answer)
    return len(sea.shots)


def serve(channel: Channel) -> None:
    """Send each game's shots as a number. An error is a string, and ends the job."""
    job: Job = channel.receive()
    watchdog = None if job.entrant in LEVELS else _confine(channel, job.entrant)
    for game, fleet in enumerate(job.fleets, job.first_game):
        random.seed(f"{job.seed} {game}")
        sea = Sea(job.options)
        if watchdog:
            watchdog.start_game()
        try:
            opponent = Bot(sea, job.entrant) if watchdog else LEVEL_CLASSES[job.entrant](sea)
            channel.send(count_shots(opponent, fleet))
        except BotError as error:
            channel.send(
                str(error).replace("MemoryError", f"it used over {MEMORY_MB} MB of memory")
            )
            break
    os._exit(0)  # without waiting for any thread that a bot has started


class Watchdog:
    """Ends a bot that takes too long, and says which line it was on."""

    def __init__(self, channel: Channel, path: str) -> None:
        self._channel = channel
        self._path = path
        self._thread_id = threading.get_ident()
        self._game_due = self._all_due = time.monotonic() + GAME_SECONDS
        threading.Thread(target=self._watch, daemon=True).start()

    def start_game(self) -> None:
        """Allow the time for one more game."""
        self._game_due = time.monotonic() + GAME_SECONDS
        self._all_due += MEAN_GAME_SECONDS

    def _watch(self) -> None:
        while time.monotonic() < min(self._game_due, self._all_due):
            time.sleep(0.05)
        stack = traceback.extract_stack(sys._current_frames()[self._thread_id])
        lines = [f" line {frame.lineno}" for frame in stack if frame.filename == self._path]
        cause = f"too slow: over {MEAN_GAME_SECONDS} seconds a game"
        if self._game_due <= self._all_due:
            cause = f"out of time after {GAME_SECONDS:.0f} seconds: is there an endless loop?"
        self._channel.send(f"{Path(self._path).name}{lines[-1] if lines else ''}: {cause}")
        os._exit(0)


def _confine(channel: Channel, path: str) -> Watchdog:
    """Guard against accidents. This is no defence against a bot that means harm."""

    def no_input(*_prompt: object) -> str:
        raise RuntimeError("a bot cannot use input(), as nobody is there to type")

    builtins.input = no_input
    os.dup2(1, 2)  # standard output already leads nowhere
    watchdog = Watchdog(channel, path)
    if sys.platform == "linux":  # elsewhere, the arena watches from outside
        import resource

        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + MEMORY_MB * 2**20,) * 2)
    return watchdog
