"""`battleship deploy`: chooses the drives and their files, and says whether they will start."""

import zipfile
from dataclasses import dataclass
from pathlib import Path

from battleship_sim.deploy import boards, compiler, drives
from battleship_sim.deploy.bundle import MANIFEST, drive_files, zipped
from battleship_sim.deploy.extras import Extras
from battleship_sim.errors import UserError
from battleship_sim.programs.confined import run_confined
from battleship_sim.progress import progress

# CircuitPython runs boot.py only at power-up, and boot.py makes the port that a computer plays on.
_RESTART = "Eject the drive, then unplug the board and plug it in again, or it cannot play over USB"


@dataclass
class Order:
    """What is to go on each drive. Making one checks the user's files."""

    program: Path | None = None
    folder: Path | None = None  # holds a settings.toml and bots/
    source: bool = False

    def __post_init__(self) -> None:
        self.extras = Extras()
        if self.folder:
            self.extras.add_folder(self.folder)
        if self.program:
            with progress("Trying the program"):
                self.extras.add_program(self.program, run_confined)
        if not self.source and not compiler.available():
            print("This computer has no compiler (mpy-cross), so lib/ goes as slower source.")
            self.source = True

    def files(self, source: bool = False) -> dict[str, bytes]:
        """Give the whole drive."""
        with progress("Compiling"):
            return drive_files(self.source or source, bool(self.program)) | self.extras.files


def deploy(order: Order, folder: Path | None, every: bool) -> None:
    """Install on a folder, the one board that is plugged in, or all of them."""
    targets = [folder] if folder else boards.find_boards()
    if len(targets) > 1 and not every:
        raise UserError("found " + ", ".join(map(str, targets)) + ": name one, or use --all")
    failures = []
    for target in targets:
        try:
            _deploy_to(target, order)
        except UserError as error:
            failures.append(str(error) if str(target) in str(error) else f"{target}: {error}")
        except OSError as error:
            failures.append(f"cannot write to {target}: {error.strerror}. Deploy again to finish")
    if failures:
        raise UserError("; ".join(failures))


def write_zip(order: Order, archive: Path) -> None:
    """Make a bundle, to be dragged onto a board."""
    if archive.exists() and not _is_bundle(archive):
        raise UserError(f"{archive} is there already, and is not a bundle: choose another name")
    files = order.files()
    doubts = list(map(str, order.extras.doubts(set(files))))
    archive.write_bytes(zipped(files))
    print(
        f"{archive}: unzip it. Delete lib/battleship from CIRCUITPY, if it is there. "
        "Then drag everything across, code.py last. " + _RESTART
    )
    _warn(doubts)


def _deploy_to(drive: Path, order: Order) -> None:
    board = drives.examine(drive)
    unknown = board.major_version not in compiler.MAJOR_VERSIONS
    if unknown and not order.source:
        print(f"{drive}: lib/ goes as source, which any version of CircuitPython can read")
    files, extras = order.files(source=unknown), order.extras
    doubts = list(map(str, extras.doubts({*files, *drives.owners_files(drive)})))
    theirs = {n for n, path in extras.origins.items() if path.resolve() == (drive / n).resolve()}
    new_boot = boards.is_board(drive) and not drives.has(drive, "boot.py", files["boot.py"])
    done = drives.install(drive, files, "settings.toml" not in extras.files, theirs)
    doubts += board.doubts(not order.program, (drive / "settings.toml").read_bytes())
    print(f"{drive}: {done}" + (", but it may not run" if doubts else ", all verified"))
    if new_boot:
        print(f"{drive}: boot.py is new. {_RESTART}")
    _warn(doubts)


def _warn(doubts: list[str]) -> None:
    for doubt in doubts:
        print("Warning: " + doubt)


def _is_bundle(archive: Path) -> bool:
    if not zipfile.is_zipfile(archive):
        return False
    with zipfile.ZipFile(archive) as bundle:
        return MANIFEST in bundle.namelist()
