"""Reads a class list as teachers paste or save one, and finds who on it has handed in nothing."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from battleship_sim.classroom.handins.names import LONGEST_NAME
from battleship_sim.errors import UserError

MOST_BYTES = 1_000_000
MOST_PUPILS = 2000
NOTHING = "handed in nothing"
STRANGER = "not on the class list"
_NAME_HEADING = re.compile(
    r"(?:(?:pupil|student|legal|preferred|first|last|given|family|full)(?:'s)?[ _]*)*"
    r"(?:(?:sur|fore)?names?|pupils?|students?)",
    re.IGNORECASE,
)
_NO_NAME = re.compile(r".*@.*|[\W\d]*|\d+[A-Za-z]{1,2}\d?")  # an address, a number or a form
_BULLET = re.compile(r"^(?:\d+[.)]|[-*\u2022])\s+|\s*<[^<>]*@[^<>]*>")


def read_class_list(text: str) -> list[str]:
    """Give the names in some lines, or in a spreadsheet's rows, with or without headings."""
    lines = [line for line in text.replace("\0", "").splitlines() if line.strip(" \t,;")]
    delimiter = "\t" if "\t" in text else ";" if ";" in text else ","
    try:
        rows = [[cell.strip() for cell in row] for row in csv.reader(lines, delimiter=delimiter)]
    except csv.Error:
        raise UserError("the class list should be plain text, with one pupil a line") from None
    if len(rows) == 1 and (len(rows[0]) > 2 or all(" " in cell for cell in rows[0])):
        rows = [[cell] for cell in rows[0]]  # as in the top of an email
    for at, row in enumerate(rows):
        if columns := [n for n, cell in enumerate(row) if _NAME_HEADING.fullmatch(cell)]:
            rows = [[each[n] for n in columns if n < len(each)] for each in rows[at + 1 :]]
            break
    cells = ([_BULLET.sub("", cell[: 4 * LONGEST_NAME]) for cell in row] for row in rows)
    found = (" ".join(cell for cell in row if not _NO_NAME.fullmatch(cell)) for row in cells)
    people = [" ".join(name.split())[:LONGEST_NAME] for name in found if name]
    if not 0 < len(people) <= MOST_PUPILS:
        raise UserError(f"the class list should name from 1 to {MOST_PUPILS} pupils, one a line")
    return people


@dataclass
class Roll:
    """Who is missing, each with any notes, and the notes on each who handed in."""

    absent: list[tuple[str, list[str]]]
    notes: list[list[str]]
    listed: list[str]  # what the list calls each of them, or ""


def call_the_roll(class_list: Sequence[str], present: Sequence[str]) -> Roll:
    """Match names whatever their order, case or accents. "Ada K" will do for the only Ada King."""
    listed, here = list(map(_words, class_list)), list(map(_words, present))
    waiting, unmatched, called = set(range(len(listed))), [], [""] * len(here)
    for row, name in enumerate(here):
        same = [n for n in sorted(waiting) if _are_the_same(name, listed[n])]
        waiting -= set(same[:1])
        if same:
            called[row] = class_list[same[0]]
        else:
            unmatched.append(row)
    options = {
        row: {n for n in waiting if _may_be_the_same(here[row], listed[n])} for row in unmatched
    }
    for row, candidates in options.items():
        if len(candidates) == 1:
            called[row] = class_list[min(candidates)]
        if sum(bool(other) and other <= candidates for other in options.values()) >= len(
            candidates
        ):
            waiting -= candidates
    absent = []
    for n in sorted(waiting):
        perhaps = [present[row] for row in unmatched if n in options[row]]
        absent.append((class_list[n], [f"unless this is {perhaps[0]}"] if perhaps else []))
    strangers = {r for r in unmatched if not any(_may_be_the_same(here[r], n) for n in listed)}
    notes = [[STRANGER] if listed and row in strangers else [] for row in range(len(here))]
    return Roll(absent, notes, called)


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold().removesuffix(".py"))
    bare = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'\u2019")
    return sorted(re.findall(r"[^\W_]+", bare))


def _are_the_same(one: list[str], other: list[str]) -> bool:
    short, long = sorted((one, other), key=len)
    run_together = (
        len(short) == 1 and len(long) < 4 and short[0] in map("".join, permutations(long))
    )
    return bool(one) and (one == other or run_together)


def _may_be_the_same(one: list[str], other: list[str]) -> bool:
    """Tell whether each word of one name is in the other, whole or as an initial."""

    def is_within(short: list[str], long: list[str]) -> bool:
        initials = {word[0] for word in long if word not in short}
        return bool({*short} & {*long}) and {*short} <= {*long, *initials}

    return _are_the_same(one, other) or is_within(one, other) or is_within(other, one)
