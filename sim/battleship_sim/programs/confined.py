"""Does jobs on a user's program in a process of its own, within the limits."""

from __future__ import annotations

import contextlib
import os
import sys
import tempfile
import threading
from functools import partial
from pathlib import Path
from time import monotonic, sleep  # by name, since a simulated board replaces both in `time`

import psutil

from battleship_sim.programs import limits
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.limits import Hear, Job, Limit, Result, Stopwatch
from battleship_sim.programs.worker import Channel, Worker, WorkerGoneError

START_SECONDS = 60  # a virus scanner can hold up a new Python for long
LOOK_SECONDS = 0.05


class Confined:
    """A process for one user's program. Use it in a `with`, and it leaves nothing behind."""

    def __init__(self, stop: threading.Event | None = None) -> None:
        self._stop = stop
        # Each has a scratch folder, so files that one pupil's code writes cannot confuse another's.
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._worker = Worker(_serve, Path(self._folder.name))

    def __enter__(self) -> Confined:
        return self

    def __exit__(self, *_error: object) -> None:
        offspring = _family(self._worker)[1:]
        for process in offspring:
            with contextlib.suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(offspring, timeout=2)  # Windows cannot delete a folder that one is in
        self._worker.stop()
        self._folder.cleanup()

    def run(
        self, job: Job[Result], program: Path, limit: Limit, hear: Hear = lambda _news: None
    ) -> Result | Fault:
        """Give a job's result, or why it had to be ended. After that, it can do no other."""
        worker, stop = self._worker, self._stop
        worker.send((job, program, limit))
        due = monotonic() + START_SECONDS
        try:
            while monotonic() < due and not (stop and stop.is_set()):
                if message := worker.receive(LOOK_SECONDS):
                    done, news = message
                    if done:
                        return news  # type: ignore[no-any-return]
                    hear(news)
                    due = monotonic() + limits.PATIENCE * limit.most
                elif _memory_of(worker) > limits.PROCESS_BYTES:
                    return Fault(program.name, None, limits.OUT_OF_MEMORY)
            return Fault(program.name, None, limits.STUCK)
        except WorkerGoneError:
            return Fault(program.name, None, limits.CRASHED)


def run_confined(
    job: Job[Result],
    program: Path,
    limit: Limit,
    hear: Hear = lambda _news: None,
    stop: threading.Event | None = None,
) -> Result | Fault:
    """Do one job in a process of its own."""
    with Confined(stop) as process:
        return process.run(job, program, limit, hear)


def _family(worker: Worker) -> list[psutil.Process]:
    """List a worker and all that it started. On Windows, a venv's Python launches the real one."""
    with contextlib.suppress(psutil.Error):
        first = psutil.Process(worker.process.pid)
        return [first, *first.children(recursive=True)]
    return []


def _memory_of(worker: Worker) -> int:
    with contextlib.suppress(psutil.Error):
        return sum(process.memory_info().rss for process in _family(worker))
    return 0


def _serve(channel: Channel) -> None:
    """In the worker: for each job, send each piece of news and then the result."""
    tempfile.tempdir = os.getcwd()  # which the parent clears away, however this process ends
    os.dup2(1, 2)  # standard output already leads nowhere
    ours, sending = threading.get_ident(), threading.Lock()
    stopwatch: Stopwatch | None = None

    def send(done: bool, news: object) -> None:
        with sending:
            channel.send((done, news))

    def watch() -> None:
        while not (fault := (timing := stopwatch) and timing.look(sys._current_frames()[ours])):
            sleep(LOOK_SECONDS)
        send(True, fault)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    job, program, limit = channel.receive()
    if sys.platform == "linux":  # where too much memory can be a MemoryError, with its line
        import resource

        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or numpy reserves a share for every core
        most = psutil.Process().memory_info().vms + limits.MEMORY_MB * 2**20
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
    while True:
        stopwatch = Stopwatch(program, limit, partial(send, False))
        result, stopwatch = job(stopwatch.tell), None
        send(True, result)
        job, program, limit = channel.receive()
