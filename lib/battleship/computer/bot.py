"""Runs a pupil's file as a unit's opponent."""

from __future__ import annotations

from battleship.computer import BotError, Opponent
from battleship.computer.view import View
from battleship.rules.sea import Sea

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def objection(sea: Sea, aimed: list[int], square: Any) -> str:
    """Say what is wrong with what a bot returned, or give "" if it may fire there."""
    if type(square) is not int or not 0 <= square < 100:
        problem = "is not a square from 0 to 99"
    elif not sea.waters.holds(square):
        size = sea.waters.size
        problem = f"is outside this {size} by {size} sea: choose from view.untried"
    elif square in aimed or square not in sea.untried():
        problem = "was already tried"
    else:
        return ""
    return f"choose_shot returned {repr(square)[:30]}, which {problem}"


class Bot(Opponent):
    """A file with `def choose_shot(view):`. It is run afresh for each game."""

    def __init__(self, sea: Sea, path: str) -> None:
        super().__init__(sea)
        self._path = path
        self._name = path.replace("\\", "/").split("/")[-1]
        self._globals: dict[str, Any] = {}
        self._line = 1  # where choose_shot is defined

    def read(self) -> str:
        """Give the file's text."""
        with open(self._path, "rb") as file:
            data = file.read()
        if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
            data = data[2:].replace(b"\x00", b"")  # UTF-16
        data = data.replace(b"\xef\xbb\xbf", b"").replace(b"\r\n", b"\n")
        try:
            return data.decode()
        except UnicodeError:  # an older encoding: accents in comments and strings do no harm
            return bytes([byte if byte < 128 else 95 for byte in data]).decode()

    def choose(self, aimed: list[int]) -> int:
        """Ask the bot, and check what it returns."""
        try:
            if not self._globals:
                self._run_file()
            square = self._globals["choose_shot"](View(self.sea, aimed))
        except BotError:
            self._globals = {}
            raise
        except (Exception, SystemExit) as error:
            self._globals = {}
            failure = BotError(self.explain(error))
            failure.out_of_memory = isinstance(error, MemoryError)
            raise failure from None
        problem = objection(self.sea, aimed, square)
        if problem:
            raise BotError(f"{self._name} line {self._line}: {problem}")
        return int(square)

    def explain(self, error: BaseException) -> str:
        """Say what went wrong, and at which line of the bot."""
        from battleship.tracebacks import trace, whereabouts

        lines = trace(error)
        cause = "it tried to exit" if isinstance(error, SystemExit) else lines[-1][:200]
        return (whereabouts(lines, self._path) or self._name) + ": " + cause

    def _run_file(self) -> None:
        source = self.read()
        self._line = source[: max(0, source.find("def choose_shot"))].count("\n") + 1
        # Not an import, so that a bot called random.py hides nothing.
        self._globals = {"__name__": __name__}
        exec(compile(source, self._path, "exec"), self._globals)
        if not callable(self._globals.get("choose_shot")):
            raise BotError(self._name + " line 1: it has no function called choose_shot")
