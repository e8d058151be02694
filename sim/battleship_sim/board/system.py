"""Gives a program the board's own clock and drive, which is read-only, as it is on USB."""

import builtins
import calendar
import functools
import gc
import os
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from battleship_sim.board.chip import CALL_MS, Chip
from battleship_sim.programs.fault import advised
from battleship_sim.programs.limits import PROGRAM_BYTES
from battleship_sim.programs.patches import Patches

EPOCH = 946_684_800  # a board's clock starts at the year 2000
FREE_HEAP = 160_000  # about a Pico's; a desktop has no such limit
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(?:#.*)?')
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CHANGES = ("mkdir", "remove", "rename", "rmdir", "truncate", "utime", "chmod", "link", "symlink")


def patch_system(chip: Chip, patches: Patches, drive: Path) -> None:
    """Replace what differs on a board. The rest of each module stays, as desktop Python has it."""

    def uptime() -> float:
        chip.spend(CALL_MS)
        return chip.now / 1000

    def clock() -> int:
        return EPOCH + int(uptime())

    patches.replace(
        vars(time),
        sleep=chip.sleep,
        monotonic=uptime,
        monotonic_ns=lambda: int(uptime() * 1e9),
        time=clock,
        localtime=lambda seconds=None: time.gmtime(clock() if seconds is None else seconds),
        mktime=calendar.timegm,
    )
    patches.replace(vars(gc), mem_free=lambda: FREE_HEAP, mem_alloc=lambda: 0)
    patches.replace(vars(builtins), open=_rooted(open, drive))
    patches.replace(_refused_events(), open=True, **{f"os.{name}": True for name in _CHANGES})
    patches.replace(
        vars(os),
        getenv=lambda key, default=None: _setting(drive / "settings.toml", key, default),
        listdir=_rooted(os.listdir, drive),
        stat=_rooted(os.stat, drive),
    )


@functools.cache
def _refused_events() -> dict[str, bool]:
    """Give a place to name the audit events that must not change a file, whoever raises them."""
    refused: dict[str, bool] = {}

    def guard(event: str, details: tuple[Any, ...]) -> None:
        changing = event in refused and (event != "open" or details[2] & _WRITING)
        # Python itself writes what it has compiled, by name and then by descriptor.
        if changing and "__pycache__" not in str(details[0]) and not isinstance(details[0], int):
            advice = "A program cannot change files: save in microcontroller.nvm"
            raise advised(OSError(30, "Read-only filesystem"), advice)

    sys.addaudithook(guard)
    return refused


def _rooted(function: Callable[..., Any], drive: Path) -> Callable[..., Any]:
    """Make "/" the top of the drive, for whatever is really there."""

    def call(*arguments: Any, **keywords: Any) -> Any:
        path = arguments[0] if arguments else None
        if isinstance(path, str) and path[:1] == "/" and os.access(f"{drive}{path}", os.F_OK):
            arguments = (f"{drive}{path}", *arguments[1:])
        return function(*arguments, **keywords)

    return call


def _setting(file: Path, key: str, default: object) -> object:
    """Stand in for `os.getenv`, which takes only whole numbers and text in double quotes."""
    if not file.is_file():
        return default
    with file.open("rb") as settings:
        lines = settings.read(PROGRAM_BYTES).decode(errors="replace").split("\n")
    for line in lines:
        name, equals, value = (part.strip() for part in line.partition("="))
        if name.startswith("["):
            break
        if name == key and equals:
            if quoted := _QUOTED.fullmatch(value):
                return quoted[1].encode("latin-1", "backslashreplace").decode("unicode_escape")
            digits = value.partition("#")[0].strip()
            try:
                return int(digits) if digits.isdecimal() else int(digits, 0)
            except ValueError:
                raise ValueError("invalid syntax for integer with base 10") from None
    return default
