"""Plays a pupil's bot as the arena would, for the lessons that make one."""

from __future__ import annotations

import contextlib
import io
import math
import statistics
from functools import lru_cache

from battleship.computer import BotError
from battleship_sim.classroom.gunnery import Job, play
from battleship_sim.classroom.lessons.work import Work
from battleship_sim.classroom.scores import DEFAULT_GAMES, DEFAULT_SEED, draw_fleets

GAMES = DEFAULT_GAMES
FEWEST_GAMES = 10
SURE = 5  # standard errors


class _Nowhere(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


def quietly() -> contextlib.AbstractContextManager[object]:
    """Drop what a bot prints."""
    return contextlib.redirect_stdout(_Nowhere())


def measure(work: Work, goal: int) -> tuple[float, str]:
    """Give a bot's mean shots, and a sentence that says so."""
    shots, error = _play(work, goal)
    if error:
        raise work.crash(error)
    mean = statistics.fmean(shots)
    return mean, f"Over {len(shots)} games, your bot needs {mean:.1f} shots a game."


@lru_cache(maxsize=1)
def _play(work: Work, goal: int) -> tuple[list[int], str]:
    """Give each game's shots, and any error. A bot that is far from its goal stops early."""
    job = Job(str(work.path), 0, DEFAULT_SEED, 0, draw_fleets(GAMES, 0, DEFAULT_SEED))
    shots: list[int] = []
    work.on_progress()
    try:
        with quietly():
            for game in play(job):
                shots.append(game)
                work.on_progress()
                if len(shots) >= FEWEST_GAMES and _lowest_likely_mean(shots) > goal:
                    break
    except BotError as error:
        return shots, str(error)
    return shots, ""


def _lowest_likely_mean(shots: list[int]) -> float:
    # A few games can all be alike by chance, but no bot's spread is really this small.
    spread = max(statistics.pstdev(shots), 10)
    return statistics.fmean(shots) - SURE * spread / math.sqrt(len(shots))
