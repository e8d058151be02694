"""Chooses a pupil's latest program, and notes what a teacher should know about it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from battleship_sim.classroom.handins import names, programs
from battleship_sim.classroom.handins.exports import Entry
from battleship_sim.classroom.handins.pupils import Pupil
from battleship_sim.classroom.handins.reading import Reader
from battleship_sim.classroom.lessons import all_lessons
from battleship_sim.programs.fault import Fault

SAME_TIME_SECONDS = 60  # files that were unpacked or downloaded together
MOST_LISTED = 3
_EXAMPLE = re.compile(r"example\db?\b")  # which is handed out beside a starter


@dataclass
class HandIn:
    """A row of the mark sheet. Its `path` is there to be run, unless it has a `problem`."""

    name: str
    file: str = ""  # where it was found
    path: Path = field(default_factory=Path)
    problem: Fault | None = None
    same_as: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    source: str = ""
    qualifier: str = ""  # what tells it from another of the same name


def listed(files: list[Entry]) -> str:
    """Name the first few of some files."""
    more = f" and {len(files) - MOST_LISTED} more" if len(files) > MOST_LISTED else ""
    return ", ".join(file.name for file in files[:MOST_LISTED]) + more


def _version_folder(file: Entry) -> tuple[Entry | None, int] | None:
    """Give the assignment that holds a file's "Version 2" folder, and its number."""
    folders = (entry for entry in file.way() if entry.version is not None)
    return next(((folder.parent, folder.version or 0) for folder in folders), None)


def _latest(files: list[Entry]) -> list[Entry]:
    """Leave out each file that has a later version, or a later copy."""
    last: dict[object, int] = {}
    for task, version in filter(None, map(_version_folder, files)):
        last[task] = max(last.get(task, 0), version)
    copies = defaultdict(list)
    for file in files:
        folder = _version_folder(file)
        if not folder or folder[1] == last[folder[0]]:
            copies[file.parent, names.title_of(file.name).stem.casefold()].append(file)
    return [max(group, key=lambda file: _recency(file, group)) for group in copies.values()]


def _recency(file: Entry, rivals: list[Entry]) -> tuple[float, ...]:
    title = names.title_of(file.name)
    newest = max(rival.modified for rival in rivals)
    return title.version, file.modified >= newest - SAME_TIME_SECONDS, title.copy, file.modified


class Chooser:
    """Picks each pupil's program for a lesson, or else for the arena.

    Where nothing is known to be for the lesson it takes what there is, unless it is `strict`.
    """

    def __init__(self, reader: Reader, lesson: str | None, strict: bool = False) -> None:
        self._reader, self._lesson, self._strict = reader, lesson, strict
        self._wants_bot = lesson is None or all_lessons()[lesson].is_bot

    def hand_in(self, pupil: Pupil) -> HandIn:
        """Choose among a pupil's files."""
        reader = self._reader
        hand_in = HandIn(pupil.name, qualifier=pupil.qualifier)
        every = [file for file in pupil.files if reader.is_program(file)]
        files = self._eligible(every)
        if not files:
            found = f"only {listed(every or pupil.files)}" if pupil.files else "the folder is empty"
            lacking = f"nothing for lesson {self._lesson}" if every else "no program"
            hand_in.problem = Fault("", None, f"{lacking}: {found}")
            return hand_in
        latest = _latest(files)
        file = max(latest, key=lambda file: (self._fitness(file), _recency(file, latest)))
        hand_in.file = "/".join(file.trail())
        if self._lesson is None and file.name == pupil.name + ".py" and pupil.loose:
            hand_in.name = file.name  # as when the file is entered by itself
        hand_in.notes = list(self._notes(pupil, file, files, latest))
        if problem := reader.problem(file):
            hand_in.problem = Fault(file.name, None, problem)
        else:
            hand_in.path, hand_in.source = reader.on_disk(file), reader.source(file)
        return hand_in

    def _eligible(self, files: list[Entry]) -> list[Entry]:
        """The page names each download for its lesson, so those of other lessons are left out."""
        reader = self._reader
        sure = [file for file in files if self._strict or reader.signature(file).id]
        if self._lesson is None or not (self._strict or any(map(reader.lesson_of, sure))):
            return files
        return [f for f in files if f not in sure or reader.lesson_of(f) == self._lesson]

    def _notes(
        self, pupil: Pupil, file: Entry, files: list[Entry], latest: list[Entry]
    ) -> Iterator[str]:
        if pupil.nameless:
            yield 'no pupil is named, on the file or on its "# Name:" line'
        signed = self._reader.signature(file).name
        if signed and not pupil.nameless and not names.share_a_word(signed, pupil.name):
            yield f'its "# Name:" line says {signed}'
        if drafts := file.drafts():
            yield f"from {drafts.name}, so perhaps not handed in"
        named_for = self._reader.lesson_of(file)
        if self._lesson and named_for not in (None, self._lesson):
            yield f"the file is named for lesson {named_for}"
        task, version = _version_folder(file) or (None, 0)
        if len(files) > len(latest):
            yield "marked the latest, " + (f"version {version}" if version else file.name)
        for other, later in filter(None, map(_version_folder, pupil.files)):
            if other is task and later > version:
                yield f"version {later} has no program"
                break
        rivals = [o for o in latest if o is not file and self._fitness(o) == self._fitness(file)]
        if twin := next((other for other in rivals if other.name == file.name), None):
            yield f"marked {'/'.join(file.trail())}, not {'/'.join(twin.trail())}"
        elif rivals:
            yield f"marked {file.name}, not {listed(rivals)}"

    def _fitness(self, file: Entry) -> tuple[int, ...]:
        """Rank a file by how likely it is to be the work that was asked for."""
        source = self._reader.source(file)
        suits = programs.is_a_bot(source) if self._wants_bot else "Handheld" in source
        suits = suits and not _EXAMPLE.match(file.name)
        handed_in = not file.drafts()
        if self._lesson is None:
            order = {number: place for place, number in enumerate(all_lessons())}
            return suits, handed_in, order.get(names.lesson_in(file.trail()) or "", len(order))
        named_for = self._reader.lesson_of(file)
        return named_for in (None, self._lesson), suits, handed_in, named_for == self._lesson
