"""Does a job on a user's program in a process of its own, within the limits."""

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


def run_confined(
    job: Job[Result],
    program: Path,
    limit: Limit,
    hear: Hear = lambda _news: None,
    stop: threading.Event | None = None,
) -> Result | Fault:
    """Give a job's result, or why it had to be ended. It leaves nothing behind."""
    # Each has a scratch folder, so files that one pupil's code writes cannot confuse another's.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        worker = Worker(partial(_serve, job, program, limit), Path(folder))
        try:
            due = monotonic() + START_SECONDS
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
        finally:
            offspring = _family(worker)[1:]
            for process in offspring:
                with contextlib.suppress(psutil.Error):
                    process.kill()
            psutil.wait_procs(offspring, timeout=2)  # Windows cannot delete a folder that one is in
            worker.stop()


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


def _serve(job: Job[object], program: Path, limit: Limit, channel: Channel) -> None:
    """In the worker: send each piece of news, and then the result."""
    tempfile.tempdir = os.getcwd()  # which the parent clears away, however this process ends
    os.dup2(1, 2)  # standard output already leads nowhere
    stopwatch = Stopwatch(program, limit, lambda news: channel.send((False, news)))
    ours = threading.get_ident()

    def finish(result: object) -> None:
        channel.send((True, result))
        os._exit(0)  # without waiting for any thread that a pupil's code has started

    def watch() -> None:
        while not (fault := stopwatch.look(sys._current_frames()[ours])):
            sleep(LOOK_SECONDS)
        finish(fault)

    threading.Thread(target=watch, daemon=True).start()
    if sys.platform == "linux":  # where too much memory can be a MemoryError, with its line
        import resource

        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or numpy reserves a share for every core
        most = psutil.Process().memory_info().vms + limits.MEMORY_MB * 2**20
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
    finish(job(stopwatch.tell))
