"""Plays a pupil's bot as the arena would, for the lessons that make one."""

import math
import random
import statistics
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache
from time import monotonic

from battleship.rules.sea import Sea
from battleship_sim.classroom.gunnery import DEFAULT_GAMES, Job, draw_fleets, measure, trial_fleets
from battleship_sim.classroom.lessons.verdicts import CrashError, NotYetError
from battleship_sim.classroom.lessons.work import Work
from battleship_sim.classroom.scores import Score
from battleship_sim.programs.bots import DeskBot, Printed, bot_from
from battleship_sim.programs.fault import Fault, ProgramError
from battleship_sim.programs.limits import SLOW_GAME

GAMES = DEFAULT_GAMES
FEWEST_GAMES = 10
SURE = 5  # standard errors


def mean_shots(work: Work, goal: int) -> float:
    """Measure a bot, which is given up on once it is sure to miss a goal."""
    score = _score(work, goal)
    if score.fault:
        raise CrashError.of(score.fault, work.path)
    return statistics.fmean(score.shots)


def under_the_goal(work: Work, goal: int, advice: str = "") -> str:
    """Be the end of a lesson's last task."""
    if mean_shots(work, goal) >= goal:
        raise NotYetError(f"{_score(work, goal)} Get it under {goal}. {advice}".strip())
    return str(_score(work, goal))


@contextmanager
def trial(work: Work, seed: int) -> Iterator[DeskBot]:
    """Start a game whose answers the check will make up. A fault is a `CrashError`."""
    work.on_progress()
    random.seed(seed)
    try:
        with redirect_stdout(Printed()), bot_from(work.path, Sea(0)) as bot:
            yield bot
    except ProgramError as error:
        raise CrashError.of(error.fault, work.path) from None


def fleet_warnings(work: Work) -> list[Fault]:
    """Try the fleet that a bot hides, which is no task of any lesson."""
    work.on_progress()
    with redirect_stdout(Printed()):
        return trial_fleets(work.path)


@lru_cache(maxsize=1)
def _score(work: Work, goal: int) -> Score:
    def hopeless(shots: list[int]) -> bool:
        return len(shots) >= FEWEST_GAMES and _lowest_likely_mean(shots) > goal

    with redirect_stdout(Printed()):
        job = Job(str(work.path), list(draw_fleets(GAMES)))
        began = monotonic()
        score = measure(job, lambda _scores: work.on_progress(), hopeless)
    work.slow = monotonic() - began > SLOW_GAME * max(len(score.shots), FEWEST_GAMES)
    work.film = job.film if score.fault else None
    return score


def _lowest_likely_mean(shots: list[int]) -> float:
    # A few games can all be alike by chance, but no bot's spread is really this small.
    spread = max(statistics.pstdev(shots), 10)
    return statistics.fmean(shots) - SURE * spread / math.sqrt(len(shots))
