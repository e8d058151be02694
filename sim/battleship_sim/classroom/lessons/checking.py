"""Checks one pupil's file in the present process. The caller sets any limits on it."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from battleship_sim.classroom.lessons import Lesson
from battleship_sim.classroom.lessons.verdicts import NotYetError, Result, Verdict
from battleship_sim.classroom.lessons.work import Work
from battleship_sim.programs.gathering import warnings_for


def check(
    number: int, path: Path, on_progress: Callable[[list[Verdict]], None] = lambda _: None
) -> Result:
    """Try each of a lesson's tasks.

    `on_progress` is given the verdicts so far, before each run of a program or game of a bot.
    """
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as drive:
        work: Work = Work(path.absolute(), Path(drive), lambda: on_progress(work.verdicts))
        for task, try_task in enumerate(Lesson(number).tasks, 1):
            try:
                work.verdicts.append(Verdict(task, True, try_task(work)))
            except NotYetError as hint:
                work.verdicts.append(Verdict(task, False, f"{hint}{work.at_input}", hint.line))
    return Result(work.verdicts, warnings_for(work.path), path.name)
