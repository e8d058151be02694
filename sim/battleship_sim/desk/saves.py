"""Where the simulator keeps each unit's nvm between runs: in a folder for each desk."""

import contextlib
import itertools
import json
import os
import re
import sys
import time
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from battleship_sim.board.flash import BLANK, SIZE, UID_SIZE
from battleship_sim.errors import UserError

RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)
SETUP_FILE = "desk.json"
SETUP_BYTES = 20_000


class Setup(NamedTuple):
    """How a simulator was started, which is how it finds its desk again."""

    cable: str = ""  # where it leads, if out of the simulator
    drive: str = ""
    units: int = 1


class Save:
    """One unit's file: its 4,096 bytes of nvm, then its chip's id."""

    def __init__(self, path: Path) -> None:
        self._path = path
        whole = SIZE + UID_SIZE
        data = _read(path, whole + 1) if path.exists() else BLANK + os.urandom(UID_SIZE)
        if len(data) != whole:
            raise UserError(f"{path} is not a whole save: move it away to start afresh")
        self.nvm, self.uid = data[:SIZE], data[SIZE:]

    def write(self, nvm: bytes) -> None:
        """Replace the file in one go, so that it is never half written."""
        _write(self._path, nvm + self.uid)


class SaveSlot:
    """A desk's folder, which one simulator at a time may hold.

    Without a name, it is the numbered desk that was last started most like this one. A desk
    whose cable led somewhere else is another player's, and is never taken.
    """

    def __init__(self, setup: Setup | None = None, name: str | None = None) -> None:
        setup = setup or Setup()
        self._data = _data_folder()
        if name is None:
            taken = {folder.name.removeprefix("desk-") for folder in self._data.glob("desk-*")}
            unused = (str(number) for number in itertools.count(1) if str(number) not in taken)
            likeliest = self._likeliest(taken, setup)
            next(filter(self._take, itertools.chain(likeliest, unused)))
            if likeliest and self.name != likeliest[0]:
                print(
                    f"Desk {likeliest[0]} is open in another simulator, with its game and stars. "
                    f"This is desk {self.name}, which has its own.",
                    file=sys.stderr,
                )
        elif not re.fullmatch(r"[\w-]{1,20}", name):
            raise UserError(
                f"--desk {name[:40]}: use up to 20 letters and digits, like --desk anna"
            )
        elif not self._take(name.lower()):
            raise UserError(f"--desk {name}: another simulator has that desk open")
        if self._setup_of(self.name) != setup:
            _write(self._folder / SETUP_FILE, json.dumps(setup._asdict()).encode())

    def save(self, unit: int) -> Save:
        """Open unit 1's or unit 2's save."""
        return Save(self._folder / f"unit-{unit}.nvm")

    def close(self) -> None:
        """Let another simulator have the folder."""
        self._lock.release()

    def _likeliest(self, names: set[str], setup: Setup) -> list[str]:
        ranked = []
        for name in filter(str.isdecimal, names):
            last = self._setup_of(name)
            if last is None:  # an older simulator's desk, which goes to the first who asks
                ranked.append((4, int(name), name))
            elif last.cable == setup.cable:
                unlike = 2 * (last.drive != setup.drive) + (last.units != setup.units)
                ranked.append((unlike, int(name), name))
        return [name for _, _, name in sorted(ranked)]

    def _setup_of(self, name: str) -> Setup | None:
        try:
            return Setup(**json.loads(_read(self._data / f"desk-{name}" / SETUP_FILE, SETUP_BYTES)))
        except (OSError, ValueError, TypeError):
            return None

    def _take(self, name: str) -> bool:
        self.name, self._folder = name, self._data / f"desk-{name}"
        self._folder.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(self._folder / "lock")
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        return True


class Ticket:
    """The key that a friend's code was traded for. A code works once, and the key for good."""

    def __init__(self, code: str) -> None:
        self._path = _data_folder() / "friends" / f"{code[:20]}.key"
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(self._path.with_suffix(".lock"))
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise UserError("another simulator is playing with that code") from None
        self.key = _read(self._path, 64).decode(errors="replace") if self._path.exists() else ""

    def keep(self, key: str) -> None:
        """Save the key."""
        if key != self.key:
            self.key = key
            _write(self._path, key.encode())

    def close(self) -> None:
        """Let another simulator have it."""
        self._lock.release()


def _data_folder() -> Path:
    return Path(os.environ.get("BATTLESHIP_DATA") or user_data_path("battleship", False))


def _read(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)


def _write(path: Path, data: bytes) -> None:
    scratch = path.with_suffix(".new")
    try:
        with scratch.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(scratch, path)
    except OSError as error:
        with contextlib.suppress(OSError):
            scratch.unlink()
        cause = error.strerror or error
        raise UserError(f"cannot save {path}: {cause}. What it held before is kept.") from None


def _replace(scratch: Path, path: Path) -> None:
    """Windows refuses while a virus scanner has either file open, which is not for long."""
    for pause in RETRY_SECONDS:
        with contextlib.suppress(PermissionError):
            os.replace(scratch, path)
            return
        time.sleep(pause)
    os.replace(scratch, path)
