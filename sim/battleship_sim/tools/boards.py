"""Finding CircuitPython boards, and what their boot_out.txt says about them."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path

import psutil

from battleship_sim.errors import UserError

BOOT_OUT = "boot_out.txt"
OLDEST = (9, 2)
NEWEST_MAJOR = 10
TOO_SMALL = ("raspberry_pi_pico_w",)
_FAT = ("fat", "msdos", "lifs", "9p", "drvfs", "fuse")


def is_board(folder: Path) -> bool:
    """Tell whether CircuitPython has written to a folder."""
    return os.path.isfile(folder / BOOT_OUT)


def _mounts() -> list[Path]:
    mounts = [
        Path(partition.mountpoint)
        for partition in psutil.disk_partitions(all=True)
        if any(kind in partition.fstype.lower() for kind in _FAT)
    ]
    if sys.platform != "win32":  # some desktops mount drives in ways that are not listed
        for pattern in ("Volumes/", "media/", "media/*/", "run/media/*/", "mnt/"):
            mounts += Path("/").glob(pattern + "CIRCUITPY*")
    return sorted(set(mounts))


def find_boards() -> list[Path]:
    """List the boards that are plugged in, or raise UserError if there is none."""
    mounts = _mounts()
    boards = [mount for mount in mounts if is_board(mount)]
    if boards:
        return boards
    if any(os.path.isfile(mount / "INFO_UF2.TXT") for mount in mounts):
        raise UserError("the board has no CircuitPython yet: copy its .uf2 from circuitpython.org")
    raise UserError("no CIRCUITPY drive found: plug in a board with a data cable, or name a folder")


def check_board(folder: Path) -> str:
    """Raise UserError unless a board can run the game. Give any warning about it."""
    text = (folder / BOOT_OUT).read_text(encoding="utf-8", errors="replace")
    found = re.search(r"CircuitPython (\d+)\.(\d+)", text)
    if not found:
        raise UserError(f"{folder / BOOT_OUT} names no version: unplug the board and try again")
    major, minor = int(found[1]), int(found[2])
    if (major, minor) < OLDEST:
        raise UserError(
            f"{folder} has CircuitPython {major}.{minor}, and the game needs 9.2 or later: "
            "get it from circuitpython.org"
        )
    board_id = re.search(r"^Board ID: ?(\S+)", text, re.MULTILINE)
    if board_id and board_id[1] in TOO_SMALL:
        return "a Pico W has too little memory for the game, though small programs will run"
    if major > NEWEST_MAJOR:
        return f"the game was made for CircuitPython 9.2 to 10, not {major}"
    return ""
