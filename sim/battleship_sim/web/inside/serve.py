"""A worker's main loop. worker.js imports this, takes its snapshot, and then calls `serve`."""

import json
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from battleship_sim.board.blinka import load_blinka
from battleship_sim.web.inside.live import LiveUnit
from battleship_sim.web.inside.page import Message, Page

# A slip like `random.choice = 3` must not last into the next run.
SHARED_MODULES = ("builtins", "collections", "json", "math", "os", "random", "struct", "time")

Wait = Callable[[float | None], Awaitable[str]]


class WorkerPage:
    """The page, reached by JSON text, so that no JavaScript object is ever held on to."""

    def __init__(self, wait: Wait, post: Callable[[str], None]) -> None:
        self._wait, self._post = wait, post
        self._block = import_module("pyodide.ffi").run_sync

    def wait(self, milliseconds: float | None) -> list[Message]:
        """Suspend Python, with the program's whole stack, while the browser waits."""
        orders = self._block(self._wait(milliseconds))
        return json.loads(orders) if orders else []

    def post(self, news: Message) -> None:
        """Tell the page something."""
        self._post(json.dumps(news))

    def clock(self) -> float:
        """Give the real time in milliseconds."""
        return time.perf_counter() * 1000


def prepare() -> None:
    """Do the slow work that is the same for every worker."""
    load_blinka()
    sys.dont_write_bytecode = False  # the firmware is imported afresh for each run


def serve(wait: Wait, post: Callable[[str], None]) -> None:
    """Carry out orders for ever."""
    page = WorkerPage(wait, post)
    while True:
        for order in page.wait(None):
            if order["kind"] in ("run", "check", "measure", "zip", "read"):  # not a late nudge
                page.post({"kind": "done", "result": obey(page, order)})


def obey(page: Page, order: Message) -> object:
    """Carry out one order in a folder of its own, and give its result."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, _modules_restored():
        if order["kind"] == "run":
            LiveUnit(page, order, Path(folder)).run()
            return None
        from battleship_sim.web.inside.jobs import JOBS

        return JOBS[order["kind"]](page, order, Path(folder))


@contextmanager
def _modules_restored() -> Iterator[None]:
    namespaces = [vars(import_module(name)) for name in SHARED_MODULES]
    copies = [namespace.copy() for namespace in namespaces]
    try:
        yield
    finally:
        for namespace, copy in zip(namespaces, copies, strict=True):
            namespace.update(copy)
