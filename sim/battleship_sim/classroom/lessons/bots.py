"""Plays a pupil's bot as the arena would, for the lessons that make one."""

import math
import statistics
from contextlib import redirect_stdout
from functools import lru_cache
from time import monotonic

from battleship_sim.classroom.gunnery import DEFAULT_GAMES, Job, draw_fleets, measure
from battleship_sim.classroom.lessons.verdicts import CrashError, NotYetError
from battleship_sim.classroom.lessons.work import Work
from battleship_sim.classroom.scores import Score
from battleship_sim.programs.bots import Printed
from battleship_sim.programs.limits import SLOW_GAME

GAMES = DEFAULT_GAMES
FEWEST_GAMES = 10
SURE = 5  # standard errors


def reaches(work: Work, goal: int) -> bool:
    """Tell whether a bot needs fewer shots than a goal."""
    score = _score(work, goal)
    if score.fault:
        raise CrashError.of(score.fault, work.path)
    return statistics.fmean(score.shots) < goal


def under_the_goal(work: Work, goal: int) -> str:
    """Be a lesson's last task."""
    if not reaches(work, goal):
        raise NotYetError(f"{_score(work, goal)} Get it under {goal}.")
    return str(_score(work, goal))


@lru_cache(maxsize=1)
def _score(work: Work, goal: int) -> Score:
    def hopeless(shots: list[int]) -> bool:
        return len(shots) >= FEWEST_GAMES and _lowest_likely_mean(shots) > goal

    with redirect_stdout(Printed()):
        job = Job(str(work.path), list(draw_fleets(GAMES)))
        began = monotonic()
        score = measure(job, lambda _scores: work.on_progress(), hopeless)
    work.slow = monotonic() - began > SLOW_GAME * max(len(score.shots), FEWEST_GAMES)
    return score


def _lowest_likely_mean(shots: list[int]) -> float:
    # A few games can all be alike by chance, but no bot's spread is really this small.
    spread = max(statistics.pstdev(shots), 10)
    return statistics.fmean(shots) - SURE * spread / math.sqrt(len(shots))
