"""What the Python in a worker knows of the page round it."""

from pathlib import Path
from typing import Any, Protocol

from battleship_sim.programs.fault import Fault

Message = dict[str, Any]


class Page(Protocol):
    """Orders come in, and news goes out. page/messages.d.ts lists both."""

    def wait(self, milliseconds: float | None) -> list[Message]:
        """Give the orders that have come, as soon as there is one or the time is up."""

    def post(self, news: Message) -> None:
        """Tell the page something."""

    def clock(self) -> float:
        """Give the real time in milliseconds."""


def write_program(program: Message, folder: Path) -> Path:
    """Save a `Program` under its name."""
    path = folder / str(program["name"])
    path.write_text(program["source"], "utf-8", "replace")
    return path


def remarks(faults: list[Fault]) -> list[Message]:
    """Give each as a `Remark`."""
    return [{"line": fault.line, "words": fault.cause} for fault in faults]
