"""Finding CircuitPython boards, and what their boot_out.txt says about them."""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import psutil

from battleship_sim import firmware
from battleship_sim.errors import UserError

BOOT_OUT = "boot_out.txt"
OLDEST = (9, 2, 1)  # 9.2.0 never reports a key that is held at power-up
NEWEST_MAJOR = 10
CHIPS = ("rp2040", "rp2350")  # on others, a power cut can wreck the saved game
_LONGEST_BOOT_OUT = 4096
_FAT = ("fat", "msdos", "lifs", "9p", "drvfs", "fuse")


@dataclass(frozen=True)
class Board:
    """What boot_out.txt says. The defaults are for a plain folder, to be copied to a Pico."""

    major_version: int = NEWEST_MAJOR
    id: str = ""

    def doubts(self, game: bool, settings: bytes) -> list[str]:
        """List the reasons why the game, or a program on its library, may not start here."""
        doubts = []
        if self.major_version > NEWEST_MAJOR:
            doubts.append(f"this was made for CircuitPython 9.2.1 to 10, not {self.major_version}")
        if game and self.id == "raspberry_pi_pico_w":
            doubts.append(
                "a Pico W's own CircuitPython leaves too little memory for the game: copy off your "
                "files, install the plain Pico's .uf2 from circuitpython.org, which erases the "
                "drive, and deploy again"
            )
        pins_named = _pin_lines(settings) - _pin_lines(
            (firmware.ROOT / "settings.toml").read_bytes()
        )
        if self.id and not self.id.startswith("raspberry_pi_pico") and not pins_named:
            doubts.append(f"{self.id} is not a Pico, so name its pins in settings.toml")
        return doubts


def _pin_lines(settings: bytes) -> set[bytes]:
    return set(re.findall(rb"(?m)^ *(BATTLESHIP_PIN_\w+\W+\w+)", settings))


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


def check_board(folder: Path) -> Board:
    """Raise UserError unless a board can run the game, and say what else is known of it."""
    with (folder / BOOT_OUT).open("rb") as file:
        text = file.read(_LONGEST_BOOT_OUT).decode(errors="replace")
    found = re.search(r"CircuitPython ((\d+)\.(\d+)\.(\d+))(.*)", text)
    if not found:
        raise UserError(f"{folder / BOOT_OUT} names no version: unplug the board and try again")
    version = (int(found[2]), int(found[3]), int(found[4]))
    named = re.search(r"^Board ID: ?(\S+)", text, re.MULTILINE)
    board_id = named[1] if named else ""
    chip = found[5].rpartition(" with ")[2].strip() if " with " in found[5] else ""
    if (chip and not chip.lower().startswith(CHIPS)) or (not chip and "esp32" in board_id):
        raise UserError(
            f"{folder} is a board with {chip or 'ESP32'}, and the game needs an RP2040 or RP2350, "
            "as on a Raspberry Pi Pico"
        )
    if version < OLDEST:
        raise UserError(
            f"{folder} has CircuitPython {found[1]}, and the game needs 9.2.1 or later: "
            "get it from circuitpython.org"
        )
    return Board(version[0], board_id)
