"""What the Python in a worker knows of the page round it. See page/messages.d.ts."""

import json
import time
from collections.abc import Awaitable, Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from battleship_sim.programs.fault import Fault

Message = dict[str, Any]
Wait = Callable[[float | None], Awaitable[str]]


class Page:
    """Orders come in and news goes out, as JSON text, so no JavaScript object is ever held."""

    def __init__(self, wait: Wait, post: Callable[[str], None]) -> None:
        self._wait, self._post = wait, post
        self._block = import_module("pyodide.ffi").run_sync

    def wait(self, milliseconds: float | None) -> list[Message]:
        """Suspend Python, with its whole stack, until there are orders or the time is up."""
        orders = self._block(self._wait(milliseconds))
        return json.loads(orders) if orders else []

    def post(self, news: Message) -> None:
        """Tell the page something."""
        self._post(json.dumps(news))

    def clock(self) -> float:
        """Give the real time in milliseconds."""
        return time.perf_counter() * 1000


def write_program(program: Message, folder: Path) -> Path:
    """Save a `Program` under its name."""
    path = folder / str(program["name"])
    path.write_text(program["source"], "utf-8", "replace")
    return path


def remarks(faults: list[Fault]) -> list[Message]:
    """Give each as a `Remark`."""
    return [{"line": fault.line, "words": fault.cause} for fault in faults]
