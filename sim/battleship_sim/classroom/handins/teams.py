"""Knows a Teams export by its shape, since its folders are named in the school's language.

Submitted files/PUPIL/ASSIGNMENT/Version 2/lesson6.py
Working files/PUPIL/ASSIGNMENT/lesson6.py
"""

import re
from itertools import permutations

from battleship_sim.classroom.handins import names
from battleship_sim.classroom.handins.exports import Entry, Part

_IN_ENGLISH = {"Submitted files": Part.SUBMITTED, "Working files": Part.DRAFTS}
_NUMBERED = re.compile(r"(\D*)(\d{1,4})(\D*)")


def recognise(folder: Entry) -> None:
    """Give each entry under a folder its `version` and its `part`, if it has one."""
    for child in folder.folders():
        child.version, child.part = names.version_of(child.name), _IN_ENGLISH.get(child.name)
        recognise(child)
    _number_the_versions(folder)
    for one, other in permutations(folder.folders(), 2) if len(folder.folders()) == 2 else ():
        if _has_versions(one) and not _has_versions(other) and _same_pupils(one, other):
            one.part, other.part = Part.SUBMITTED, Part.DRAFTS


def _assignments(top: Entry) -> list[Entry]:
    return [assignment for pupil in top.folders() for assignment in pupil.folders()]


def _number_the_versions(top: Entry) -> None:
    """Where pupils share their assignments, and those hold only "Word 1", "Word 2" and so on."""
    assignments = _assignments(top)
    tries = [each for assignment in assignments for each in assignment.children or []]
    found = [each.children is not None and _NUMBERED.fullmatch(each.name) for each in tries]
    words = {numbered and (numbered[1], numbered[3]) for numbered in found}
    shared = 2 * len({assignment.name for assignment in assignments}) <= len(assignments)
    if shared and len(words) == 1 and not names.lesson_in([each.name for each in tries]):
        for each, numbered in zip(tries, found, strict=True):
            each.version = int(numbered[2]) if numbered else None


def _has_versions(top: Entry) -> bool:
    return any(assignment.holds_versions() for assignment in _assignments(top))


def _same_pupils(one: Entry, other: Entry) -> bool:
    ours, theirs = ({pupil.name for pupil in top.folders()} for top in (one, other))
    return 2 * len(ours & theirs) > min(len(ours), len(theirs))
