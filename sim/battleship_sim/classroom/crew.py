"""Shares jobs out among the cores, and shows how far they have got."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from rich.console import Console
from rich.progress import Progress


class Crew:
    """Use it in a `with`, whose end waits for every job. Ctrl-C sets `stop`."""

    def __init__(self, label: str, steps: int, quiet: bool = False) -> None:
        self.stop = threading.Event()
        self._console = Console(stderr=True, quiet=quiet)
        self._progress = Progress(
            console=self._console, transient=True, disable=quiet or not self._console.is_terminal
        )
        self._bar = self._progress.add_task(label, total=steps)
        self._pool = ThreadPoolExecutor(os.cpu_count())
        self._jobs: list[Future[None]] = []

    def __enter__(self) -> Crew:
        self._progress.start()
        return self

    def __exit__(self, kind: object, *_details: object) -> None:
        try:
            for done, job in enumerate([] if kind else self._jobs, 1):
                while not job.done():
                    wait([job], 0.2)  # on Windows, Ctrl-C cannot end a wait with no time limit
                job.result()
                tenth = done * 10 // len(self._jobs)
                if not self._console.is_terminal and tenth > (done - 1) * 10 // len(self._jobs):
                    self._console.print(f"{tenth * 10}% done")  # a log gets a line for each tenth
        finally:
            self.stop.set()
            self._pool.shutdown(cancel_futures=True)
            self._progress.stop()

    def start(self, job: Callable[[], None]) -> None:
        """Do a job when a core is free."""
        self._jobs.append(self._pool.submit(job))

    def advance(self) -> None:
        """Count one step."""
        self._progress.advance(self._bar)
