"""Reads a folder or a zip as a tree. Nothing is unpacked, so no name in a zip becomes a path."""

from __future__ import annotations

import contextlib
import io
import re
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import IO

from battleship_sim.classroom.handins import programs
from battleship_sim.errors import UserError
from battleship_sim.textfiles import is_litter

MOST_ZIP_MB = 200  # for the zip itself, and again for all that is read out of it
MOST_FILES = 20_000
MOST_NESTED_ZIPS = 2
MOST_LEVELS = 30
_UTF8_NAMES = 0x800
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


class UnreadableError(Exception):
    """Why one file cannot be read. The rest of a class is still marked."""


class Part(Enum):
    """The halves of a Teams export. Each holds a folder for every pupil."""

    SUBMITTED = auto()
    DRAFTS = auto()


@dataclass(eq=False)
class Entry:
    """A file, or a folder of entries. A zip inside an export counts as a folder."""

    name: str
    parent: Entry | None = None
    children: list[Entry] | None = None
    modified: float = 0
    size: int = 0
    path: Path | None = None  # if it is on disk
    read: Callable[[], bytes] = field(default=bytes)
    version: int | None = None  # of a folder like "Version 2": see teams.py
    part: Part | None = None

    def way(self) -> list[Entry]:
        """Give the entries that lead here from the top of the export."""
        return [*self.parent.way(), self] if self.parent else []

    def trail(self) -> list[str]:
        """Give their names."""
        return [entry.name for entry in self.way()]

    def drafts(self) -> Entry | None:
        """Give the folder of work that was not handed in, if this is in it."""
        return next((entry for entry in self.way() if entry.part is Part.DRAFTS), None)

    def folders(self) -> list[Entry]:
        """List the folders and zips just under this entry."""
        return [child for child in self.children or [] if child.children is not None]

    def holds_versions(self) -> bool:
        """Tell whether this is a pupil's folder for one assignment."""
        return any(folder.version is not None for folder in self.folders())

    def files(self) -> Iterator[Entry]:
        """Go through the files at or under this entry."""
        if self.children is None:
            yield self
        for child in self.children or []:
            yield from child.files()

    def add(self, name: str, is_folder: bool) -> Entry:
        """Make a child."""
        assert self.children is not None
        child = Entry(unicodedata.normalize("NFC", name), self, [] if is_folder else None)
        self.children.append(child)
        return child


def is_export(path: Path) -> bool:
    """Tell whether a path is a folder or a zip, whatever a browser has called it."""
    if path.is_dir() or path.suffix.lower() == ".zip":
        return True
    if not path.is_file() or not zipfile.is_zipfile(path):
        return False
    with contextlib.suppress(*_ZIP_FAULTS), zipfile.ZipFile(path) as archive:
        return not {"[Content_Types].xml", "mimetype"} & {*archive.namelist()}  # a document
    return False


class Export:
    """A class's folder or zip. Its files can be read while `cleanup` is open."""

    def __init__(self, path: Path, cleanup: contextlib.ExitStack, skip: Collection[Path]) -> None:
        self.top = Entry(path.resolve().name, children=[])
        self._path = path
        self._cleanup = cleanup
        self._skip = skip
        self._count = 0
        self._bytes_left = MOST_ZIP_MB * 1_000_000
        if path.is_dir():
            self._read_folder(path.resolve(), self.top)
            return
        self._allow(0, path.stat().st_size)
        try:
            self._read_zip(cleanup.enter_context(path.open("rb")), self.top, 0)
        except _ZIP_FAULTS:
            raise UserError(f"{path} is damaged, or is no zip: download it again") from None

    def _read_folder(self, folder: Path, parent: Entry) -> None:
        for path in sorted(folder.iterdir()):
            linked_folder = path.is_symlink() and path.is_dir()  # which could lead round in a ring
            if _is_clutter(path.name) or path in self._skip or linked_folder:
                continue
            self._count_one(len(parent.trail()))
            entry = parent.add(path.name, path.is_dir())
            if path.is_dir():
                with contextlib.suppress(PermissionError):
                    self._read_folder(path, entry)
            elif path.is_file():
                entry.path, entry.read = path, partial(_read_file, path)
                entry.modified, entry.size = path.stat().st_mtime, path.stat().st_size
                self._open_if_zip(entry, 0)

    def _read_zip(self, file: IO[bytes], top: Entry, depth: int) -> None:
        archive = self._cleanup.enter_context(zipfile.ZipFile(file))
        folders: dict[tuple[str, ...], Entry] = {}
        for info in archive.infolist():
            # A drive letter, ".." or a leading slash leads nowhere: only the names are kept.
            names = re.split(r"[/\\]", re.sub("^[A-Za-z]:", "", _true_name(info)))
            is_folder = not names[-1]
            names = [name for name in names if name not in ("", ".", "..")]
            self._count_one(len(names))
            if not names or any(map(_is_clutter, names)):
                continue
            parent = top
            for level in range(1, len(names) + is_folder):
                key = tuple(names[:level])
                parent = folders[key] = folders.get(key) or parent.add(key[-1], True)
            if not is_folder:
                entry = parent.add(names[-1], False)
                entry.modified = time.mktime((*info.date_time, 0, 0, -1))
                entry.size, entry.read = info.file_size, partial(_read_member, archive, info)
                if programs.may_be_read(entry.name, entry.size):
                    self._allow(entry.size)
                self._open_if_zip(entry, depth)

    def _open_if_zip(self, entry: Entry, depth: int) -> None:
        small = entry.size <= self._bytes_left
        if entry.name.lower().endswith(".zip") and depth < MOST_NESTED_ZIPS and small:
            self._allow(0 if entry.path else entry.size)
            entry.children = []
            try:
                self._read_zip(io.BytesIO(entry.read()), entry, depth + 1)
            except (UnreadableError, *_ZIP_FAULTS):
                entry.children = None

    def _count_one(self, level: int) -> None:
        self._count += 1
        if self._count > MOST_FILES or level > MOST_LEVELS:
            raise UserError(
                f"{self._path} has over {MOST_FILES:,} files, or folders over {MOST_LEVELS} deep: "
                "is it the class's work?"
            )

    def _allow(self, unpacked: int, packed: int = 0) -> None:
        """Count what will be read out of a zip, by the size that it declares, before any is."""
        self._bytes_left -= unpacked
        if self._bytes_left < packed:
            too_big = f"{self._path} comes to over {MOST_ZIP_MB} MB"
            raise UserError(f"{too_big}: unpack it, and mark that")


def _read_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    if info.flag_bits & 1:
        raise UnreadableError("its zip needs a password")
    # Other methods can swell without limit in one step, whatever size the zip declares.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadableError("its zip is packed in an unusual way, so unpack that first")
    try:
        with archive.open(info) as member:
            return member.read(info.file_size + 1)
    except _ZIP_FAULTS:
        raise UnreadableError("its zip is damaged") from None


def _is_clutter(name: str) -> bool:
    return is_litter(name) or name.startswith(".") or name.lower() in ("venv", "site-packages")


def _read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(error.strerror) from None


def _true_name(info: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so."""
    if not info.flag_bits & _UTF8_NAMES:
        with contextlib.suppress(UnicodeError):
            return info.filename.encode("cp437").decode()
    return info.filename
