"""A process for a pupil's code, watched from outside for what it is in no state to report."""

from __future__ import annotations

import contextlib
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

import psutil

from battleship_sim.programs.limits import MEMORY_MB, OUT_OF_MEMORY, Stopped
from battleship_sim.programs.worker import Worker, WorkerGoneError

START_SECONDS = 60  # a virus scanner can hold up a new Python for long
MOST_BYTES = (MEMORY_MB + 100) * 2**20  # with room for Python itself


class Confined:
    """Does one of the jobs in jobs.py. Use it in a `with`, which leaves nothing behind."""

    def __init__(self, job: object, stop: threading.Event) -> None:
        self._stop = stop
        # Each has a scratch folder, so files that one pupil's code writes cannot confuse another's.
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._worker = Worker("battleship_sim.classroom.jobs", Path(self._folder.name))
        # On Windows, a venv's python.exe only launches the real one, so the worker gives its id.
        self._pid = 0
        with contextlib.suppress(WorkerGoneError):
            self._worker.send(job)

    def __enter__(self) -> Confined:
        return self

    def __exit__(self, *_details: object) -> None:
        family = []
        with contextlib.suppress(psutil.Error):
            family = psutil.Process(self._worker.process.pid).children(recursive=True)
        for process in family:
            with contextlib.suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(family, timeout=2)  # Windows cannot delete a folder that one is still in
        self._worker.stop()
        self._folder.cleanup()

    def receive(self, seconds: float) -> Any:
        """Give the next message, or `Stopped`. The process itself gives up after so long."""
        if not self._pid:
            first = self._wait(START_SECONDS)
            if isinstance(first, Stopped):
                return first
            self._pid = first
        return self._wait(2 * seconds)

    def _wait(self, seconds: float) -> Any:
        give_up = time.monotonic() + seconds
        while time.monotonic() < give_up and not self._stop.is_set():
            try:
                message = self._worker.receive(0.05)
            except WorkerGoneError:
                return Stopped("it ended its own process, or crashed Python")
            if message is not None:
                return message
            with contextlib.suppress(psutil.Error):
                if self._pid and psutil.Process(self._pid).memory_info().rss > MOST_BYTES:
                    return Stopped(OUT_OF_MEMORY)
        return Stopped("out of time, stuck in one huge calculation")
