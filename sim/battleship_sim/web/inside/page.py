"""What the Python in a worker knows of the page round it. See page/messages.d.ts."""

import json
import time
from collections.abc import Awaitable, Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from battleship_sim.programs.fault import Fault

GIVEN = Path("/given")  # where worker.js puts the files that the page was given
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

    def still_going(self, _news: object) -> None:
        """Hear a job's news, and tell the page only that the job is not stuck."""
        self.post({"kind": "progress", "share": 0})

    def clock(self) -> float:
        """Give the real time in milliseconds."""
        return time.perf_counter() * 1000


def write_program(program: Message, folder: Path) -> Path:
    """Save a `Program` under its name, with the files beside it."""
    for name, source in {**program.get("beside", {}), program["name"]: program["source"]}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, "utf-8", "replace", newline="")
    return folder / str(program["name"])


def remarks(faults: list[Fault], program: Path) -> list[Message]:
    """Give each as a `Remark`. Only those in the program itself have a line to be marked."""
    return [
        {
            "line": fault.line if fault.file == program.name else None,
            "words": fault.told_in(program.name),
        }
        for fault in faults
    ]
