"""Puts a set of files on a drive so that they are the ones that run, and loses nothing."""

import contextlib
import itertools
import os
import shutil
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath

from battleship_sim.deploy import boards
from battleship_sim.deploy.bundle import MANIFEST, digest, with_manifest
from battleship_sim.errors import UserError
from battleship_sim.progress import progress
from battleship_sim.textfiles import is_litter

CLUSTER = 1024  # a file takes a whole number of these on a board
_RUN_FIRST = ("code.txt", "boot.txt")  # CircuitPython prefers these to code.py and boot.py
_BUILT_IN = ("array", "binascii", "collections")  # modules of the chip that a file can hide


def examine(drive: Path) -> boards.Board:
    """Raise UserError unless this is a board that will do, or a folder that is ours to fill."""
    if boards.is_board(drive):
        return boards.check_board(drive)
    if drive.exists() and not drive.is_dir():
        raise UserError(f"{drive} is a file, not a folder")
    if _visible(drive) and not (drive / MANIFEST).is_file():
        raise UserError(f"{drive} is neither empty nor a CircuitPython board, so it was left alone")
    return boards.Board()


def owners_files(drive: Path) -> set[str]:
    """List the Python files on a drive that no deploy put there."""
    names = {path.relative_to(drive).as_posix() for path in drive.rglob("[!.]*.*py")}
    return names - set(_read_manifest(drive))


def has(drive: Path, name: str, data: bytes) -> bool:
    """Tell whether a drive has this very file."""
    return _contents(drive / name) == data


def install(
    drive: Path, files: dict[str, bytes], keep_settings: bool = True, theirs: Collection[str] = ()
) -> str:
    """Write the files, code.py last, read them back, and say what was done.

    Every check comes before any change. `theirs` names files that were read from this very
    drive, so that a later deploy does not take them for copies.
    """
    drive.mkdir(parents=True, exist_ok=True)
    installed = _read_manifest(drive)
    keep_settings = keep_settings and bool((_contents(drive / "settings.toml") or b"").strip())
    files = {n: data for n, data in files.items() if not (keep_settings and n == "settings.toml")}
    kept = {n: mark for n, mark in installed.items() if n not in files and _is_the_owners(n)}
    files = with_manifest(files, kept | dict.fromkeys(theirs, ""))
    changed = {name: data for name, data in files.items() if not has(drive, name, data)}
    outgoing = [*changed, *(name for name in installed if name not in files and name not in kept)]
    outgoing = [name for name in outgoing if (drive / name).exists()]
    ours = [name for name in outgoing if _replaceable(drive, name, installed)]
    _check_space(drive, changed, ours)

    if changed:
        print(f"{drive}: writing {len(changed)} files. Leave it plugged in.", flush=True)
    for name in outgoing:
        if name not in ours:
            _move_aside(drive, drive / name)
        elif name not in files:
            _remove(drive, drive / name)
    for path in _rivals(drive, files):
        _move_aside(drive, path)
    with progress("Writing", len(changed)) as advance:
        for name, data in changed.items():
            _write(drive / name, data)
            advance(1)
        if hasattr(os, "sync") and boards.is_board(drive):
            os.sync()
    for name, data in files.items():
        if not has(drive, name, data):
            raise UserError(f"{drive / name} did not read back right: replug and deploy again")
    return f"{len(changed)} files written" + ", settings.toml kept" * keep_settings


def _is_the_owners(name: str) -> bool:
    """Tell whether a file stays on a drive when a later deploy does not bring it."""
    return name == "settings.toml" or name.startswith("bots/")


def _visible(folder: Path) -> list[Path]:
    return [p for p in sorted(folder.iterdir()) if not is_litter(p.name)] if folder.is_dir() else []


def _rivals(drive: Path, files: dict[str, bytes]) -> Iterator[Path]:
    """Find what a board would run or import in place of our files.

    It looks at the top of the drive before lib/, takes a folder before NAME.py before NAME.mpy,
    and ignores case.
    """
    paths = [PurePosixPath(name.lower()) for name in files]
    ours = {*paths, *(folder for path in paths for folder in path.parents)}
    top, lib = PurePosixPath(), PurePosixPath("lib")
    modules = {p.with_suffix("") for p in ours if p.suffix in ("", ".py", ".mpy") and p != top}
    modules = {module for module in modules if module.parts[0] != "bots"} - {top / "code"}
    modules |= {lib / name for name in _BUILT_IN}
    modules |= {top / module.name for module in modules if module.parent == lib}
    for folder in sorted({module.parent for module in modules}):
        for path in _visible(drive / folder):
            place = folder / path.name.lower()
            importable = path.is_dir() if not place.suffix else place.suffix in (".py", ".mpy")
            if place in ours:
                if path.is_file() and not place.suffix:  # a file, where we need a folder
                    yield path
            elif str(place) in _RUN_FIRST or (importable and place.with_suffix("") in modules):
                yield path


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


def _read_manifest(drive: Path) -> dict[str, str]:
    lines = (_contents(drive / MANIFEST) or b"").decode(errors="replace").splitlines()
    entries = {name: mark for mark, _, name in (line.partition(" ") for line in lines)}
    return {
        name: mark
        for name, mark in entries.items()
        if name.endswith((".py", ".mpy", ".txt", ".toml"))
        and name.isprintable()
        and name != boards.BOOT_OUT
        and drive.resolve() in (drive / name).resolve().parents
    }


def _replaceable(drive: Path, name: str, installed: dict[str, str]) -> bool:
    """Tell whether a file is one that we put there unchanged, or has nothing in it."""
    data = _contents(drive / name)
    if data is None:
        return False
    return name == MANIFEST or not data.strip() or installed.get(name) == digest(data)


def _contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _move_aside(drive: Path, path: Path) -> None:
    spare_names = (path.with_name(f"{path.stem}_old{n}{path.suffix}") for n in itertools.count(1))
    spare = path.rename(next(name for name in spare_names if not name.exists()))
    print(f"{drive}: moved your {path.relative_to(drive).as_posix()} to {spare.name}")


def _remove(drive: Path, path: Path) -> None:
    """Remove a file, and the folders that this leaves empty: even those could hide a module."""
    path.unlink()
    _drop_attributes(path)
    for folder in path.parents:
        if folder == drive or _visible(folder):
            return
        shutil.rmtree(folder)


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    _drop_attributes(path)


def _drop_attributes(path: Path) -> None:
    """Remove the 4 KB that macOS keeps beside each file on a drive like this."""
    with contextlib.suppress(OSError):
        path.with_name("._" + path.name).unlink()
