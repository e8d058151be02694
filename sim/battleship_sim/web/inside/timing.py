"""Keeps a job within its limit, with no thread: worker.js raises SIGALRM a few times a second."""

import signal
from pathlib import Path
from types import FrameType

from battleship_sim.programs.fault import Fault
from battleship_sim.programs.limits import Hear, Job, Limit, Result, Stopwatch


class _OutOfTime(BaseException):
    """Carries a Fault past a pupil's `except Exception`."""


def run_timed(job: Job[Result], program: Path, limit: Limit, hear: Hear) -> Result | Fault:
    """Do as `run_confined` does on a desktop."""
    stopwatch = Stopwatch(program, limit, hear)
    faults: list[Fault] = []

    def on_alarm(_signal: int, frame: FrameType | None) -> None:
        if (fault := stopwatch.look(frame)) and fault.line:  # never while we are clearing up
            faults.append(fault)
            raise _OutOfTime

    def tell(news: object) -> None:
        if faults:  # a bare `except:` has swallowed it
            raise _OutOfTime
        stopwatch.tell(news)

    before = signal.signal(signal.SIGALRM, on_alarm)
    try:
        result = job(tell)
    except _OutOfTime:
        return faults[0]
    finally:
        signal.signal(signal.SIGALRM, before)
    return faults[0] if faults else result
