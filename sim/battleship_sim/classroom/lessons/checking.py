"""Checks one pupil's file, for the command and for the page."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from battleship_sim.classroom.lessons import Lesson
from battleship_sim.classroom.lessons.bots import fleet_warnings
from battleship_sim.classroom.lessons.verdicts import NotYetError, Result, Verdict, cut_short
from battleship_sim.classroom.lessons.work import Work
from battleship_sim.programs import limits
from battleship_sim.programs.differences import differences_in
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.gathering import warnings_for

OnProgress = Callable[[list[Verdict]], None]


def check(number: str, path: Path, on_progress: OnProgress = lambda _: None) -> Result:
    """Try each of a lesson's tasks in the present process, with no limits.

    `on_progress` is given the verdicts so far, before each run of a program or game of a bot.
    """
    lesson = Lesson(number)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as drive:
        work: Work = Work(path.absolute(), Path(drive), lambda: on_progress(work.verdicts))
        for task, try_task in enumerate(lesson.tasks, 1):
            try:
                work.verdicts.append(Verdict(task, True, try_task(work)))
            except NotYetError as hint:
                work.verdicts.append(Verdict(task, False, f"{hint}{work.at_input}", hint.line))
    warnings = all_warnings(work.path)
    warnings += [Fault(path.name, None, limits.NEAR_THE_LIMIT)] if work.slow else []
    if lesson.is_bot and not work.film:
        warnings += fleet_warnings(work)
    return Result(work.verdicts, warnings, path.name, film=work.film)


def check_within_limits(
    lesson: Lesson, path: Path, run: limits.Runner, on_progress: OnProgress = lambda _: None
) -> Result:
    """Check a file in a host's own way. One that has to be stopped keeps the tasks it has done."""
    so_far: list[Verdict] = []

    def hear(verdicts: list[Verdict]) -> None:
        so_far[:] = verdicts
        on_progress(verdicts)

    result = run(partial(check, lesson.number, path), path, lesson.limit, hear)
    return (
        cut_short(so_far, len(lesson.tasks), result, path) if isinstance(result, Fault) else result
    )


def all_warnings(path: Path) -> list[Fault]:
    """List what a board lacks in a program, and what may differ between the page and a desk."""
    return warnings_for(path) + differences_in(path)
