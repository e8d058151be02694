"""All that a class handed in, sorted into a row for each pupil, for the command and the page."""

import contextlib
import tempfile
from collections import Counter, defaultdict
from collections.abc import Collection
from pathlib import Path

from battleship_sim.classroom.handins import names, programs, teams
from battleship_sim.classroom.handins.choosing import Chooser, HandIn
from battleship_sim.classroom.handins.exports import Export, is_export
from battleship_sim.classroom.handins.pupils import Pupil, find_pupils
from battleship_sim.classroom.handins.reading import Reader
from battleship_sim.classroom.lessons import all_lessons
from battleship_sim.errors import UserError
from battleship_sim.programs.fault import Fault

NAMESAKE = "another row has this name: they may be one pupil, or two"


class Pile:
    """Some files, folders and zips. Their programs can be run while `cleanup` is open."""

    def __init__(
        self, paths: list[Path], cleanup: contextlib.ExitStack, skip: Collection[Path] = ()
    ) -> None:
        scratch = cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        paths = list({path.resolve(): path for path in paths}.values())
        exports = [path for path in paths if is_export(path)]
        self.reader = Reader(Path(scratch))
        self.pupils: list[Pupil] = []
        self._singles = [path for path in paths if path not in exports]
        for path in exports:
            top = Export(path, cleanup, skip).top
            if not self.reader.programs_in(top):
                raise UserError(f"{path} has no .py files in it")
            teams.recognise(top)
            for pupil in find_pupils(top, self.reader):
                pupil.qualifier = pupil.qualifier or (str(path) if len(exports) > 1 else "")
                self.pupils.append(pupil)

    def hand_ins(self, lesson: str | None, strict: bool = False) -> list[HandIn]:
        """Give a row for each of `pupils`, in order, and then one for each file named by itself.

        See `Chooser` for the arguments. Two rows may have one name, until `tell_apart`.
        """
        chooser = Chooser(self.reader, lesson, strict)
        hand_ins = list(map(chooser.hand_in, self.pupils))
        for pupil, hand_in in zip(self.pupils, hand_ins, strict=True):
            hand_in.notes[:0] = self.doubts_about(pupil)
        taken = {hand_in.path.resolve() for hand_in in hand_ins}
        singles = [path for path in self._singles if path.resolve() not in taken]
        return hand_ins + [_single(path) for path in singles]

    def doubts_about(self, pupil: Pupil) -> list[str]:
        """Say so if it cannot be known whether a pupil has two rows."""
        namesakes = [p for p in self.pupils if names.plain(p.name) == names.plain(pupil.name)]
        return [NAMESAKE] if len(namesakes) > 1 and any(p.unsure for p in namesakes) else []


def tell_apart(hand_ins: list[HandIn], reserved: tuple[str, ...] = ()) -> None:
    """Make every name different, from each other and from some that are in use."""
    counts = Counter([*reserved, *(hand_in.name for hand_in in hand_ins)])
    used = set(reserved)
    for hand_in in hand_ins:
        if counts[hand_in.name] > 1 and hand_in.qualifier:
            hand_in.name += f" ({hand_in.qualifier})"
        name, number = hand_in.name, 1
        while hand_in.name in used:
            number += 1
            hand_in.name = f"{name} ({number})"
        used.add(hand_in.name)


def compare(hand_ins: list[HandIn]) -> None:
    """Flag files that differ in nothing but their "# Name:" line."""
    starters = {
        _essence(starter)
        for number, lesson in all_lessons().items()
        for starter in (lesson.starter.read_text("utf-8"), lesson.for_a_desk[f"lesson{number}.py"])
    }
    twins = defaultdict(list)
    for hand_in in hand_ins:
        essence = _essence(hand_in.source)
        if essence in starters:
            hand_in.notes.append("the starter, unchanged")
        elif essence:
            twins[essence].append(hand_in)
    for group in twins.values():
        for hand_in in group:
            hand_in.same_as = [other.name for other in group if other is not hand_in]


def _essence(source: str) -> str:
    return names.split_name_line(source)[1].strip()


def _single(path: Path) -> HandIn:
    hand_in = HandIn(path.name, str(path), qualifier=str(path.parent))
    with path.open("rb") as file:
        refusal = programs.refusal(path.stat().st_size, file.read(8))
    if refusal:
        hand_in.problem = Fault(path.name, None, refusal)
        return hand_in
    hand_in.path, hand_in.source = path.absolute(), programs.text_of(path.read_bytes())
    if signed := names.split_name_line(hand_in.source)[0].name:
        hand_in.name, hand_in.qualifier = signed, str(path)
    return hand_in
