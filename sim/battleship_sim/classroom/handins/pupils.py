"""Sorts an export's files by whose they are."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations, count

from battleship_sim.classroom.handins import names, programs
from battleship_sim.classroom.handins.exports import Entry
from battleship_sim.classroom.handins.names import Signature
from battleship_sim.classroom.handins.reading import Reader

MANY = 4  # people's names in a folder, which make it a class whatever it is called
CROWD = 12  # programs or folders, which do so whatever they are called
_TEACHERS_FILES = (".csv", ".xlsx", ".ods", ".svg", ".toml", ".json", ".log")


@dataclass
class Pupil:
    """Somebody, and all that they handed in."""

    name: str
    qualifier: str = ""  # an id, Moodle's number or a group, which tells two of one name apart
    nameless: bool = False  # so `name` is only that of the file
    files: list[Entry] = field(default_factory=list)
    loose: bool = False  # with no folder of their own
    unsure: bool = False  # whether another of this name is somebody else


def find_pupils(top: Entry, reader: Reader) -> list[Pupil]:
    """Give everybody in an export."""
    register = _Register(reader)
    register.add_class(top, "")
    register.add_those_named_inside()
    register.join_lessons()
    register.join_documents()
    return list(register.pupils.values())


class _Register:
    def __init__(self, reader: Reader) -> None:
        self.pupils: dict[tuple[str, str], Pupil] = {}  # by a plain name and a qualifier
        self._reader = reader
        self._named_inside: list[tuple[Entry, str]] = []  # only there, each with its group

    def add_class(self, folder: Entry, group: str) -> None:
        """Find the pupils in a folder. Those of different groups are never taken for one."""
        children = folder.children or []
        loose = [child for child in children if child.children is None]
        alone = len(folder.folders()) == 1 and not any(map(self._reader.is_program, loose))
        parts = Counter(part for child in children for part in _parts(child))
        enough = min(max(3, len(children) / 4), max(2, len(children)))
        headings = {part for part, times in parts.items() if times >= enough}
        copies = defaultdict(list)
        for child in children:
            copies[_copy_of(child)].append(child)
        for child in children:
            is_file = child.children is None
            stem = names.title_of(child.name).stem if is_file else _folder_name(child)
            name = names.pupil_in(stem, headings)
            if self._are_several_peoples(copies[_copy_of(child)], name):
                name, stem = "", child.name  # what they share is no one pupil's name
            if moodle := names.moodle_pupil(child.name):
                self._add(child, *moodle)
            elif not folder.part and (signed := self._download(child, name)):
                self._add(child, *signed).unsure = True  # one pupil may use two computers
            elif is_file:
                self._add_loose(child, name, group)
            elif not folder.part and (child.part or self._is_class(child, alone)):
                shared = alone or child.part or names.is_common(child.name)
                self.add_class(child, group if shared else stem)
            else:
                self._add(child, name or stem, group)

    def add_those_named_inside(self) -> None:
        """A second file for one lesson may be a second try or a second pupil, so it gets a row."""
        for file, group in self._named_inside:
            name, lesson = self._reader.signature(file).name, self._reader.lesson_of(file)
            for number in count(1):
                place = group if number == 1 else f"{group} {number}".strip()
                namesake = self.pupils.get((names.plain(name), place))
                taken = self._lessons_of([namesake] if namesake else [])
                if not taken or (lesson and not taken & {lesson, None}):
                    self._add(file, name, place).unsure = True
                    break

    def join_lessons(self) -> None:
        """Make one class of groups that are the same pupils at different lessons."""
        groups: dict[str, dict[str, Pupil]] = defaultdict(dict)
        for (name, group), pupil in self.pupils.items():
            groups[group][name] = pupil
        for (_, first), (group, later) in combinations(groups.items(), 2):
            both = first.keys() & later.keys()
            same = len(both) > max(1, min(len(first), len(later)) / 2)
            if same and not self._lessons_of(first.values()) & self._lessons_of(later.values()):
                for name in both:
                    first[name].files += later.pop(name).files
                    del self.pupils[name, group]

    def join_documents(self) -> None:
        """Give a stray document to the one pupil of its name who has a download."""
        for key, stray in list(self.pupils.items()):
            owners = [p for (name, _), p in self.pupils.items() if name == key[0] and p.unsure]
            has_work = any(map(self._reader.is_program, stray.files))
            if len(owners) == 1 and stray.loose and not has_work:
                owners[0].files += self.pupils.pop(key).files

    def _lessons_of(self, pupils: Iterable[Pupil]) -> set[str | None]:
        files = (file for pupil in pupils for file in pupil.files)
        return set(map(self._reader.lesson_of, filter(self._reader.is_program, files)))

    def _are_several_peoples(self, copies: list[Entry], name: str) -> bool:
        """Tell whether "Sam.py", "Sam (1).py" and so on may be more than one pupil's."""
        if len(copies) < 2:
            return False
        signed = [min(found) for found in map(self._signatures, copies) if found]
        first_name_only = " " not in name and len(signed) > 1 and not any(s.id for s in signed)
        return first_name_only or len({s.id for s in signed} - {""}) > 1 or _differ(signed)

    def _signatures(self, entry: Entry) -> set[Signature]:
        return set(map(self._reader.signature, self._reader.programs_in(entry))) - {Signature()}

    def _download(self, entry: Entry, name: str) -> Signature | None:
        """Give whose it is, if an entry is one download from the page, under its owner's name."""
        signatures = self._signatures(entry)
        if len(signatures) != 1 or not (signed := signatures.pop()).id:
            return None
        if signed.id in entry.name or not name:
            return signed
        renamed = entry.children is None and names.share_a_word(name, signed.name)
        return signed._replace(name=name) if renamed else None

    def _add_loose(self, file: Entry, name: str, group: str) -> None:
        if not self._reader.is_program(file):
            # A document stands for a pupil with no program, unless it looks like the teacher's.
            teachers = file.name.lower().endswith(_TEACHERS_FILES)
            if name and not teachers and not names.is_common(name.split()[0]):
                self._add(file, name, group)
        elif name:
            self._add(file, name, group)
        elif self._reader.signature(file).name:
            self._named_inside.append((file, group))
        else:  # Google Drive numbers files of one name, so each may be a different pupil's
            place = "/".join(file.trail()[:-1])
            self.pupils[file.name, f"{group}/{place}"] = Pupil(file.name, place, True, [file])

    def _add(self, entry: Entry, name: str, qualifier: str) -> Pupil:
        new = Pupil(name, qualifier, loose=entry.children is None)
        pupil = self.pupils.setdefault((names.plain(name), qualifier), new)
        pupil.files += entry.files()
        return pupil

    def _is_class(self, folder: Entry, alone: bool) -> bool:
        """Tell a folder of pupils from one pupil's. It is `alone` if no other work is beside it."""
        children = folder.children or []
        work = [c for c in children if c.children is not None or programs.has_python_name(c.name)]
        if any(names.moodle_pupil(child.name) for child in children):
            return True
        if folder.holds_versions():
            return False
        if any(child.holds_versions() for child in children):  # in Teams, one pupil's assignments
            return alone and len(_named(work)) > 1
        name = _folder_name(folder)
        if self._signed_by_several(folder, name):
            return True
        if alone:
            one_folder = len(work) == 1 and len(work[0].children or []) > (not _named(work))
            return len(work) > 1 or one_folder or len(_named(children)) > 1
        if len(work) >= CROWD or (names.is_common(name) and not name[-1:].isdigit()):
            return True
        if names.may_be_a_group(name):
            return len(_named(work)) > 1
        return sum(not person.islower() for person in _named(work)) >= MANY

    def _signed_by_several(self, folder: Entry, name: str) -> bool:
        """Tell whether a folder has several people's downloads, or programs that name others."""
        signed = self._signatures(folder)
        others = [each for each in signed if not names.may_be_one(name, each.name)]
        within = "/".join(n for file in folder.files() for n in file.trail()[len(folder.way()) :])
        downloads = {each.id for each in signed if each.id and each.id in within}
        return bool(others) and (
            len(downloads) > 1 or (len(others) == len(signed) and _differ(others))
        )


def _differ(signatures: list[Signature]) -> bool:
    people = {signature.name for signature in signatures}
    return any(not names.may_be_one(*pair) for pair in combinations(people, 2))


def _copy_of(entry: Entry) -> tuple[str, int]:
    """Give what is left of a name without the number that a browser or a drive adds."""
    title = names.title_of(entry.name)
    return title.stem.casefold(), title.version


def _parts(entry: Entry) -> set[str]:
    parts = names.title_of(entry.name).stem.split(" - ")
    return set(parts) if len(parts) > 1 else set()


def _folder_name(folder: Entry) -> str:
    is_zip = folder.name.lower().endswith(".zip")
    return names.title_of(folder.name).stem if is_zip else folder.name


def _named(entries: list[Entry]) -> set[str]:
    return {names.pupil_in(names.title_of(entry.name).stem, set()) for entry in entries} - {""}
