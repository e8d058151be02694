"""Keeps a job within its limit, with no thread: worker.js raises SIGALRM a few times a second."""

import signal
import sys
import time
from pathlib import Path
from time import sleep as real_sleep
from types import FrameType

from battleship_sim.programs.fault import Fault
from battleship_sim.programs.limits import Hear, Job, Limit, Result, Stopwatch
from battleship_sim.programs.patches import Patches

NAP_SECONDS = 0.25


class _OutOfTime(BaseException):
    """Carries a Fault past a pupil's `except Exception`."""


def run_timed(job: Job[Result], program: Path, limit: Limit, hear: Hear) -> Result | Fault:
    """Do as `run_confined` does on a desktop."""
    stopwatch, patches = Stopwatch(program, limit, hear), Patches()
    faults: list[Fault] = []

    def look(_signal: int, frame: FrameType | None) -> None:
        if (fault := stopwatch.look(frame)) and fault.line:  # never while we are clearing up
            faults.append(fault)
            raise _OutOfTime

    def sleep(seconds: float) -> None:  # no alarm gets into a real one
        while seconds > NAP_SECONDS:
            sleep(NAP_SECONDS)
            seconds -= NAP_SECONDS
        real_sleep(seconds)
        look(0, sys._getframe())

    def tell(news: object) -> None:
        # Every alarm may have missed the pupil's lines, or been swallowed by a bare `except:`.
        faults.extend(filter(None, [stopwatch.look(sys._getframe())]))
        if faults:
            raise _OutOfTime
        stopwatch.tell(news)

    before = signal.signal(signal.SIGALRM, look)
    patches.replace(vars(time), sleep=sleep)
    try:
        result = job(tell)
    except _OutOfTime:
        return faults[0]
    finally:
        patches.undo()
        signal.signal(signal.SIGALRM, before)
    return faults[0] if faults else result
