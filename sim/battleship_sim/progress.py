"""Long jobs: showing how far they have got, and sharing them out among the cores."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

FIRST_LINE_SECONDS, LINE_SECONDS = 0.4, 5
Result = TypeVar("Result")


@contextmanager
def progress(
    label: str, steps: int | None = None, logged: bool = True
) -> Iterator[Callable[[int], None]]:
    """Give a way to count steps. A terminal gets a bar, and a log a line now and then."""
    console = Console(stderr=True, markup=False, highlight=False)
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    task, over = bar.add_task(label, total=steps), threading.Event()

    def log() -> None:
        pause: float = FIRST_LINE_SECONDS
        while logged and bar.disable and not over.wait(pause):
            console.print(label + (f": {bar.tasks[0].percentage:.0f}% done" if steps else "..."))
            pause = LINE_SECONDS

    threading.Thread(target=log, daemon=True).start()
    bar.start()
    try:
        yield partial(bar.advance, task)
    finally:
        over.set()
        bar.live.stop()


def on_all_cores(jobs: Sequence[Callable[[threading.Event], Result]]) -> list[Result]:
    """Give each job's result. A job must end soon after its event is set, as Ctrl-C does."""
    stop, pool = threading.Event(), ThreadPoolExecutor(os.cpu_count())
    try:
        futures = [pool.submit(job, stop) for job in jobs]
        while wait(futures, 0.2).not_done:  # on Windows, Ctrl-C cannot end a wait with no limit
            pass
        return [future.result() for future in futures]
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
