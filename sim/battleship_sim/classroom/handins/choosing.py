"""Chooses a pupil's latest program, and notes what a teacher should know about it."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from battleship_sim.classroom.handins import names, programs
from battleship_sim.classroom.handins.exports import Entry, UnreadableError
from battleship_sim.classroom.handins.pupils import Pupil
from battleship_sim.classroom.lessons import all_lessons
from battleship_sim.programs.fault import Fault

SAME_TIME_SECONDS = 60  # files that were unpacked or downloaded together
MOST_LISTED = 3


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


def _listed(files: list[Entry]) -> str:
    more = f" and {len(files) - MOST_LISTED} more" if len(files) > MOST_LISTED else ""
    return ", ".join(file.name for file in files[:MOST_LISTED]) + more


def _version_folder(file: Entry) -> tuple[tuple[str, ...], int] | None:
    """Give the way to a file's "Version 2" folder, and its number."""
    trail = file.trail()
    for level, name in enumerate(trail[:-1]):
        if (version := names.version_of(name)) is not None:
            return tuple(trail[:level]), version
    return None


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
    """Picks each pupil's program, and puts those from zips where they can be run."""

    def __init__(self, lesson: int | None, scratch: Path) -> None:
        self._lesson = lesson
        self._wants_bot = lesson is None or all_lessons()[lesson].is_bot
        self._scratch = scratch
        self._contents: dict[Entry, bytes | UnreadableError] = {}

    def name_inside(self, file: Entry) -> str | None:
        """Give what is on a program's "# Name:" line, or None if the file is no program."""
        return names.split_name_line(self._source(file))[0] if self._is_program(file) else None

    def hand_in(self, pupil: Pupil) -> HandIn:
        """Choose among a pupil's files."""
        hand_in = HandIn(pupil.name, qualifier=pupil.qualifier)
        files = [file for file in pupil.files if self._is_program(file)]
        if not files:
            found = f"only {_listed(pupil.files)}" if pupil.files else "the folder is empty"
            hand_in.problem = Fault("", None, f"no program: {found}")
            return hand_in
        latest = _latest(files)
        file = max(latest, key=lambda file: (self._fitness(file), _recency(file, latest)))
        hand_in.file = "/".join(file.trail())
        if self._lesson is None and file.name == pupil.name + ".py" and pupil.loose:
            hand_in.name = file.name  # as when the file is entered by itself
        hand_in.notes = list(self._notes(pupil, file, files, latest))
        contents = self._read(file)
        if isinstance(contents, UnreadableError):
            hand_in.problem = Fault(file.name, None, str(contents))
        else:
            hand_in.path, hand_in.source = file.path or self._unpack(file), self._source(file)
        return hand_in

    def _notes(
        self, pupil: Pupil, file: Entry, files: list[Entry], latest: list[Entry]
    ) -> Iterator[str]:
        if pupil.nameless:
            yield 'no pupil is named, on the file or on its "# Name:" line'
        signed = self.name_inside(file) or ""
        if signed and not pupil.nameless and not names.share_a_word(signed, pupil.name):
            yield f'its "# Name:" line says {signed}'
        if names.DRAFTS in file.trail():
            yield f"from {names.DRAFTS}, so perhaps not handed in"
        named_for = names.lesson_in(file.trail())
        if self._lesson and named_for not in (None, self._lesson):
            yield f"the file is named for lesson {named_for}"
        task, version = _version_folder(file) or (None, 0)
        if len(files) > len(latest):
            yield "marked the latest, " + (f"version {version}" if version else file.name)
        for other, later in filter(None, map(_version_folder, pupil.files)):
            if other == task and later > version:
                yield f"version {later} has no program"
                break
        rivals = [o for o in latest if o is not file and self._fitness(o) == self._fitness(file)]
        if rivals:
            yield f"marked {file.name}, not {_listed(rivals)}"

    def _fitness(self, file: Entry) -> tuple[int, ...]:
        """Rank a file by how likely it is to be the work that was asked for."""
        source, trail = self._source(file), file.trail()
        named_for = names.lesson_in(trail)
        suits = ("choose_shot" if self._wants_bot else "Handheld") in source
        handed_in = names.DRAFTS not in trail
        if self._lesson is None:
            return suits, handed_in, named_for or max(all_lessons()) + 1
        return named_for in (None, self._lesson), suits, handed_in, named_for == self._lesson

    def _is_program(self, file: Entry) -> bool:
        if programs.has_python_name(file.name):
            return True
        contents = self._read(file) if programs.has_text_name(file.name) else None
        return isinstance(contents, bytes) and programs.looks_like_python(contents)

    def _source(self, file: Entry) -> str:
        contents = self._read(file)
        return programs.text_of(contents) if isinstance(contents, bytes) else ""

    def _read(self, file: Entry) -> bytes | UnreadableError:
        if file not in self._contents:
            try:
                data = b"" if programs.refusal(file.size, b"") else file.read()
                refusal = programs.refusal(file.size, data)
                self._contents[file] = UnreadableError(refusal) if refusal else data
            except UnreadableError as error:
                self._contents[file] = error
        return self._contents[file]

    def _unpack(self, file: Entry) -> Path:
        """Write a file from a zip, and any near it that it may import, under harmless names."""
        folder, depth = Path(tempfile.mkdtemp(dir=self._scratch)), len(file.trail()) - 1
        near = [each for each in (file.parent or file).files() if each.name.endswith(".py")]
        wanted = [file]
        for entry in wanted:  # which grows
            words = set(re.findall(r"\w+", self._source(entry)))
            wanted += [f for f in near if _module(f, depth) in words and f not in wanted]
        for entry in reversed(wanted):
            path = folder.joinpath(*map(_harmless, entry.trail()[depth:]))
            if isinstance(contents := self._read(entry), bytes):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(contents)
        return path


def _module(file: Entry, depth: int) -> str:
    return "/".join(file.trail()[depth:]).removeprefix("lib/").split("/")[0].removesuffix(".py")


def _harmless(name: str) -> str:
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", name)[-60:].rstrip(". ") or "_"
    return re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)\b", r"\1_", name)  # Windows's devices
