"""Sorts an export's files by whose they are."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from battleship_sim.classroom.handins import names, programs
from battleship_sim.classroom.handins.exports import Entry

MANY = 4  # people's names in a folder, which make it a class whatever it is called
CROWD = 12  # programs or folders, which do so whatever they are called
_TEACHERS_FILES = (".csv", ".xlsx", ".ods", ".svg", ".toml", ".json", ".log")


@dataclass
class Pupil:
    """Somebody, and all that they handed in."""

    name: str
    qualifier: str = ""  # Moodle's number, or a group, which tells two of one name apart
    nameless: bool = False  # so `name` is only that of the file
    files: list[Entry] = field(default_factory=list)
    loose: bool = False  # with no folder of their own


class Register:
    """The pupils of some exports. `name_inside` gives the name in a program, or None if not one."""

    def __init__(self, name_inside: Callable[[Entry], str | None]) -> None:
        self._name_inside = name_inside
        self._pupils: dict[tuple[str, str], Pupil] = {}

    @property
    def pupils(self) -> list[Pupil]:
        """Everybody found so far."""
        return list(self._pupils.values())

    def add_class(self, folder: Entry, group: str = "") -> None:
        """Find the pupils in a folder. Those of different groups are never taken for one."""
        children = folder.children or []
        folders = [child for child in children if child.children is not None]
        loose = [child for child in children if child.children is None]
        alone = len(folders) == 1 and all(self._name_inside(file) is None for file in loose)
        parts = Counter(part for child in children for part in _parts(child))
        enough = min(max(3, len(children) / 4), max(2, len(children)))
        headings = {part for part, count in parts.items() if count >= enough}
        for child in children:
            if moodle := names.moodle_pupil(child.name):
                self._add(child, *moodle)
            elif child.children is None:
                self._add_loose(child, headings, group)
            elif folder.name not in names.TEAMS_FOLDERS and _is_class(child, alone):
                shared = alone or names.is_common(child.name)
                self.add_class(child, group if shared else _folder_name(child))
            else:
                name = _folder_name(child)
                self._add(child, names.pupil_in(name, headings) or name, group)

    def _add_loose(self, file: Entry, headings: set[str], group: str) -> None:
        inside = self._name_inside(file)
        stem = names.title_of(file.name).stem
        name = names.pupil_in(stem, headings)
        if inside is None:
            # A document stands for a pupil with no program, unless it looks like the teacher's.
            teachers = file.name.lower().endswith(_TEACHERS_FILES)
            if name and not teachers and not names.is_common(name.split()[0]):
                self._add(file, name, group)
        elif name or inside:
            self._add(file, name or inside, group)
        else:  # Google Drive numbers files of one name, so each may be a different pupil's
            place = "/".join(file.trail()[:-1])
            self._pupils[file.name, f"{group}/{place}"] = Pupil(file.name, place, True, [file])

    def _add(self, entry: Entry, name: str, qualifier: str) -> None:
        key = " ".join(name.replace("_", " ").casefold().split()), qualifier
        pupil = Pupil(name, qualifier, loose=entry.children is None)
        self._pupils.setdefault(key, pupil).files += entry.files()


def _parts(entry: Entry) -> set[str]:
    parts = names.title_of(entry.name).stem.split(" - ")
    return set(parts) if len(parts) > 1 else set()


def _folder_name(folder: Entry) -> str:
    is_zip = folder.name.lower().endswith(".zip")
    return names.title_of(folder.name).stem if is_zip else folder.name


def _is_version(entry: Entry) -> bool:
    return entry.children is not None and names.version_of(entry.name) is not None


def _holds_versions(entry: Entry) -> bool:
    return any(map(_is_version, entry.children or []))


def _named(entries: list[Entry]) -> set[str]:
    return {names.pupil_in(names.title_of(entry.name).stem, set()) for entry in entries} - {""}


def _is_class(folder: Entry, alone: bool) -> bool:
    """Tell a folder of pupils from one pupil's. It is `alone` if no other work is beside it."""
    children = folder.children or []
    work = [c for c in children if c.children is not None or programs.has_python_name(c.name)]
    if any(names.moodle_pupil(child.name) for child in children):
        return True
    if _holds_versions(folder):
        return False
    if any(map(_holds_versions, children)):  # in Teams, those are one pupil's assignments
        return alone and len(_named(work)) > 1
    if alone:
        one_folder = len(work) == 1 and len(work[0].children or []) > (not _named(work))
        return len(work) > 1 or one_folder or len(_named(children)) > 1
    name = _folder_name(folder)
    if len(work) >= CROWD or (names.is_common(name) and not name[-1:].isdigit()):
        return True
    if names.may_be_a_group(name):
        return len(_named(work)) > 1
    return sum(not person.islower() for person in _named(work)) >= MANY
