"""Gathers files, folders and zips into one hand-in for each pupil, and flags identical files."""

import contextlib
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from battleship_sim.classroom.handins import names, programs
from battleship_sim.classroom.handins.choosing import Chooser, HandIn
from battleship_sim.classroom.handins.exports import Export, is_export
from battleship_sim.classroom.handins.pupils import Register
from battleship_sim.classroom.lessons import all_lessons
from battleship_sim.errors import UserError
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.gathering import warnings_for
from battleship_sim.progress import progress


@contextlib.contextmanager
def collect(
    paths: list[Path], outputs: list[Path | None], lesson: int | None = None
) -> Iterator[list[HandIn]]:
    """Gather files, folders and zips, for a lesson or else for the arena. Use it in a `with`.

    `outputs` are the files about to be written, which are nobody's work, wherever they are.
    """
    paths = list({path.resolve(): path for path in paths}.values())
    skip = {path.resolve() for path in outputs if path}
    with contextlib.ExitStack() as cleanup:
        scratch = cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        with progress("Sorting the files"):
            exports = {path: Export(path, cleanup, skip) for path in paths if is_export(path)}
            hand_ins = _sort(exports, Chooser(lesson, Path(scratch)))
            taken = {hand_in.path.resolve() for hand_in in hand_ins}
            hand_ins += [_single(p) for p in paths if p not in exports and p.resolve() not in taken]
            tell_apart(hand_ins)
            _compare(hand_ins)
            for hand_in in hand_ins:
                lacks = [] if hand_in.problem else warnings_for(hand_in.path)
                hand_in.notes += [lack.told_in(hand_in.path.name) for lack in lacks]
        yield sorted(hand_ins, key=lambda hand_in: hand_in.name.casefold())


def _sort(exports: dict[Path, Export], chooser: Chooser) -> list[HandIn]:
    hand_ins = []
    for path, export in exports.items():
        register = Register(chooser.name_inside)
        register.add_class(export.top)
        found = [chooser.hand_in(pupil) for pupil in register.pupils]
        if not any(hand_in.file for hand_in in found):
            raise UserError(f"{path} has no .py files in it")
        for hand_in in found:
            hand_in.qualifier = hand_in.qualifier or (str(path) if len(exports) > 1 else "")
        hand_ins += found
    return hand_ins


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


def _single(path: Path) -> HandIn:
    hand_in = HandIn(path.name, str(path), qualifier=str(path.parent))
    with path.open("rb") as file:
        refusal = programs.refusal(path.stat().st_size, file.read(8))
    if refusal:
        hand_in.problem = Fault(path.name, None, refusal)
    else:
        hand_in.path, hand_in.source = path.absolute(), programs.text_of(path.read_bytes())
    return hand_in


def _essence(source: str) -> str:
    return names.split_name_line(source)[1].strip()


def _compare(hand_ins: list[HandIn]) -> None:
    """Flag files that differ in nothing but their "# Name:" line."""
    starters = {
        _essence(programs.text_of(lesson.starter.read_bytes())) for lesson in all_lessons().values()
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
