"""`battleship deploy`: puts the game on a drive, and loses nothing that was there."""

from __future__ import annotations

import hashlib
import itertools
import os
import shutil
import zipfile
from pathlib import Path

from battleship_sim.errors import UserError
from battleship_sim.tools import boards
from battleship_sim.tools.bundle import drive_files

MANIFEST = "lib/battleship/installed.txt"  # what was put here, to tell it from the owner's files
CLUSTER = 1024  # a file takes a whole number of these on a board
_LITTER = ("system volume information", "thumbs.db", "desktop.ini", "$recycle.bin")


def deploy(folder: Path | None, every: bool, archive: Path | None, program: Path | None) -> None:
    """Install on a folder, the one board that is plugged in, or all of them; or make a zip."""
    files = drive_files(program)
    if archive:
        _write_zip(archive, files)
        return
    targets = [folder] if folder else boards.find_boards()
    if len(targets) > 1 and not every:
        raise UserError("found " + ", ".join(map(str, targets)) + ": name one, or use --all")
    failures = []
    for target in targets:
        try:
            install(target, files)
        except UserError as error:
            failures.append(str(error))
        except OSError as error:
            failures.append(f"cannot write to {target}: {error.strerror}. Deploy again to finish")
    if failures:
        raise UserError("; ".join(failures))


def install(drive: Path, files: dict[str, bytes]) -> None:
    """Write the files, code.py last, and read them back. Every check comes before any change."""
    warning = _check_target(drive)
    installed = _read_manifest(drive)
    files = _with_manifest(files)
    if (_contents(drive / "settings.toml") or b"").strip():
        del files["settings.toml"]
    changed = {name: data for name, data in files.items() if _contents(drive / name) != data}
    # CircuitPython would run a code.txt in place of code.py.
    outgoing = [*changed, "code.txt", *(name for name in installed if name not in _ours(files))]
    outgoing = [name for name in outgoing if (drive / name).exists()]
    theirs = [name for name in outgoing if not _replaceable(drive, name, installed)]
    _check_space(drive, changed, [name for name in outgoing if name not in theirs])

    for name in outgoing:
        if name in theirs:
            print(f"{drive}: moved your {name} to {_move_aside(drive / name).name}")
        elif name not in files:
            (drive / name).unlink()
    for name, data in changed.items():
        _write(drive / name, data)
    if hasattr(os, "sync") and boards.is_board(drive):
        os.sync()
    for name, data in files.items():
        if _contents(drive / name) != data:
            raise UserError(f"{drive / name} did not read back right: replug and deploy again")
    kept = "" if "settings.toml" in files else ", settings.toml kept"
    print(f"{drive}: {len(changed)} files written, all {len(files)} verified{kept}")
    if warning:
        print(f"{drive}: note that {warning}")


def _check_target(drive: Path) -> str:
    if boards.is_board(drive):
        return boards.check_board(drive)
    if drive.exists() and not drive.is_dir():
        raise UserError(f"{drive} is a file, not a folder")
    names = [path.name.lower() for path in drive.iterdir()] if drive.exists() else []
    used = any(name not in _LITTER and not name.startswith(("._", ".ds_")) for name in names)
    if used and not (drive / MANIFEST).is_file():
        raise UserError(f"{drive} is neither empty nor a CircuitPython board, so it was left alone")
    drive.mkdir(parents=True, exist_ok=True)
    return ""


def _check_space(drive: Path, changed: dict[str, bytes], replaced: list[str]) -> None:
    def room(size: int) -> int:
        return (size // CLUSTER + 1) * CLUSTER

    folders = {(drive / name).parent for name in changed if not (drive / name).parent.exists()}
    needed = sum(room(len(data)) for data in changed.values()) + 2 * CLUSTER * len(folders)
    needed -= sum((drive / name).stat().st_size for name in replaced)
    free = shutil.disk_usage(drive).free
    if needed > free:
        raise UserError(
            f"{drive} has {free // 1024} KB free, and needs {needed // 1024 + 1} KB of space: "
            "delete some files from it"
        )


def _ours(files: dict[str, bytes]) -> set[str]:
    return {*files, "settings.toml"}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _with_manifest(files: dict[str, bytes]) -> dict[str, bytes]:
    listing = "".join(f"{_digest(data)} {name}\n" for name, data in files.items())
    *others, last = files.items()
    return dict([*others, (MANIFEST, listing.encode()), last])


def _read_manifest(drive: Path) -> dict[str, str]:
    lines = (_contents(drive / MANIFEST) or b"").decode(errors="replace").splitlines()
    entries = {name: digest for digest, _, name in (line.partition(" ") for line in lines)}
    library = drive.resolve() / "lib"
    return {
        name: digest
        for name, digest in entries.items()
        if name in ("code.py", "boot.py") or library in (drive / name).resolve().parents
    }


def _replaceable(drive: Path, name: str, installed: dict[str, str]) -> bool:
    """Tell whether a file is one that we put there unchanged, or has nothing in it."""
    data = _contents(drive / name)
    if data is None:
        return False
    return name == MANIFEST or not data.strip() or installed.get(name) == _digest(data)


def _contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _move_aside(path: Path) -> Path:
    spare_names = (path.with_name(f"{path.stem}_old{n}{path.suffix}") for n in itertools.count(1))
    return path.rename(next(name for name in spare_names if not name.exists()))


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _write_zip(archive: Path, files: dict[str, bytes]) -> None:
    if archive.exists() and not _is_bundle(archive):
        raise UserError(f"{archive} is there already, and is not a bundle: choose another name")
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, data in _with_manifest(files).items():
            bundle.writestr(name, data)
    print(f"{archive}: unzip it, then drag everything onto CIRCUITPY, code.py last")


def _is_bundle(archive: Path) -> bool:
    if not zipfile.is_zipfile(archive):
        return False
    with zipfile.ZipFile(archive) as bundle:
        return MANIFEST in bundle.namelist()
