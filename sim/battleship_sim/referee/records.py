"""Reads a game record into its parts. Whether they keep the rules is for the referee."""

import itertools
import re
from dataclasses import dataclass, field

from battleship.rules import ship_name, waters_of
from battleship.rules.names import EDITIONS
from battleship.rules.options import NO_TOUCH, TEN_SHIPS, option_words
from battleship.rules.weapons import WEAPON_WORDS
from battleship_sim.errors import UserError
from battleship_sim.referee import asides
from battleship_sim.referee.notation import (
    SQUARE,
    parse_rule_words,
    split_ships,
    squashed,
)
from battleship_sim.textfiles import read_plain_lines

MOST_BYTES = 1_000_000
MOST_LINES = 10_000  # besides blank lines and comments
LONGEST_LINE = 300

_GAP = r"[ ,;:=()>-]*"
_SEAT = r"(?:player ?|p ?)?([12])"
_HEADING = re.compile(r"(edition|rules?)\b(?!$) ?[:=;,-]* ?(.*)")
_FLEET = re.compile(rf"fleet[ :_-]*{_SEAT}(?!\d){_GAP}(.*)")
_TURN = re.compile(rf"{_SEAT}(?!\d| ?[vx] ?\d)\.?{_GAP}(.*)")  # "1 v 1" is a title
_STANDING = re.compile(
    rf"(resigned|winner|next){_GAP}{_SEAT}(?:[ ,]+(\d{{1,3}}) ?shots?)?(?:[ ,]+(\d{{1,3}}) ?unhit)?"
)
_ANSWERS = {"missed": "miss", "miss": "miss", "hit and sunk": "sunk", "hit": "hit"}
_ANSWERS |= {"sunk": "sunk", "sank": "sunk"}
_SHOT = re.compile(rf"({SQUARE})(?:{_GAP}({'|'.join(_ANSWERS)})!*{_GAP}(?:the )?([a-z -]*))?")
_WEAPON = re.compile(rf"({'|'.join(WEAPON_WORDS)}){_GAP}(?:at )?({SQUARE})(?:{_GAP}(\d{{1,3}}))?")
_SHIP_WORDS = {squashed(ship_name(ship, e)) for ship in waters_of(0).ships for e in EDITIONS}


@dataclass
class Entry:
    """A line of play. `kind` is "shot", a weapon's word, "resigned", "winner" or "next"."""

    line: int
    kind: str
    seat: int
    square: str = ""  # as it was written
    answer: str = ""
    ship: str = ""
    numbers: tuple[int | None, ...] = ()  # sonar's count, or a winner's shots and unhit squares


@dataclass
class Record:
    """A record's parts, with squares still as they were written."""

    edition: str = EDITIONS[0]
    options: int = 0
    fleets: dict[int, tuple[int, list[tuple[str, str]]]] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)


@dataclass
class _Stray:
    """A line that is no entry."""

    number: int
    text: str
    cause: str
    console: bool  # it shows that it and the strays round it came from CircuitPython
    above: bool  # it is above the first entry


class _Reader:
    """Builds a record a line at a time."""

    def __init__(self) -> None:
        self.record = Record()
        self.begun = False
        self._heading: dict[str, object] = {}

    def read(self, number: int, line: str) -> None:
        """Add an entry, or raise ValueError, with the cause if there is one to give."""
        line = line.lstrip("*\u2022-\"' ").rstrip(",.;!)*\"' ")
        if heading := _HEADING.fullmatch(line):
            self._head(heading[1], heading[2])
        elif fleet := _FLEET.fullmatch(line):
            seat = int(fleet[1]) - 1
            if seat in self.record.fleets:
                raise ValueError(f"fleet {seat + 1} is given twice")
            self.record.fleets[seat] = (number, split_ships(fleet[2]))
        elif standing := _STANDING.fullmatch(line):
            numbers = tuple(int(digits) if digits else None for digits in standing.groups()[2:])
            entry = Entry(number, standing[1], int(standing[2]) - 1, numbers=numbers)
            self.record.entries.append(entry)
        elif turn := _TURN.fullmatch(line):
            self.record.entries.append(_play(number, int(turn[1]) - 1, turn[2]))
        elif re.match(r"(fleet ?)?\d+ ?[:.]", line):
            raise ValueError("the players are numbered 1 and 2")
        else:
            raise ValueError
        self.begun = True

    def _head(self, key: str, rest: str) -> None:
        record = self.record
        value: str | int
        if key == "edition":
            editions = {squashed(edition): edition for edition in EDITIONS}
            if squashed(rest) not in editions:
                raise ValueError(f"unknown edition {rest!r}: choose " + " or ".join(EDITIONS))
            value = record.edition = editions[squashed(rest)]
        else:
            key = "rules"
            value = record.options = parse_rule_words(rest)
        if self._heading.setdefault(key, value) != value:
            raise ValueError(f"this conflicts with the {key} given before")


def _play(number: int, seat: int, words: str) -> Entry:
    if shot := _SHOT.fullmatch(words):
        ship = squashed(shot[3] or "")
        if ship and ship not in _SHIP_WORDS:
            raise ValueError(f"{shot[3]!r} is not the name of a ship")
        return Entry(number, "shot", seat, shot[1], _ANSWERS.get(shot[2], ""), ship)
    if weapon := _WEAPON.fullmatch(words):
        if weapon[3] and weapon[1] != "sonar":
            raise ValueError(f"only sonar has a count: the {weapon[1]}'s shots go on later lines")
        return Entry(
            number, weapon[1], seat, weapon[2], numbers=(int(weapon[3]),) if weapon[3] else ()
        )
    if len(re.findall(rf"\b{SQUARE}", words)) > 1:
        raise ValueError("write one shot a line")
    raise ValueError(f"not understood: {words[:40]!r} is not like E4, E4 miss or E4 sunk Cruiser")


def read_record(name: str) -> Record:
    """Read a record, or raise UserError if the file is none."""
    lines = [
        (number, line.lower())
        for number, line in enumerate(read_plain_lines(name, MOST_BYTES), 1)
        if line and (line[0] != "#" or asides.is_console_message(line))
    ]
    if len(lines) > MOST_LINES:
        raise UserError(f"{name} has over {MOST_LINES:,} lines, which is too many for one game")
    reader = _Reader()
    strays = [_stray(reader, number, line) for number, line in lines]
    for between_entries, run in itertools.groupby(strays, key=bool):
        if between_entries:
            _excuse([stray for stray in run if stray], reader.record.options)
    for seat in (0, 1):
        if seat not in reader.record.fleets:
            raise UserError(f"fleet {seat + 1} is missing")
    return reader.record


def _stray(reader: _Reader, number: int, line: str) -> _Stray | None:
    """Read a line into the record, or else say why not."""
    text = line.split("#")[0].strip()
    try:
        if len(text) > LONGEST_LINE:
            raise ValueError(f"it is over {LONGEST_LINE} characters long")
        reader.read(number, text)
    except ValueError as error:
        cause = str(error) or f"not understood: {text[:40]!r}"
        console = asides.is_console_message(line)
        return _Stray(number, text[:LONGEST_LINE], cause, console, not reader.begun)
    return None


def _excuse(run: list[_Stray], options: int) -> None:
    """Raise UserError unless lines that stand together are all titles or console messages."""
    in_force = option_words(options | (NO_TOUCH if options & TEN_SHIPS else 0)).split()
    console = any(stray.console for stray in run)
    for stray in run:
        if stray.console or asides.is_headings(stray.text):
            continue
        cause = stray.cause
        if (console or stray.above) and not asides.looks_like_an_entry(stray.text):
            named = asides.options_named(stray.text)
            if set(named) <= set(in_force):
                continue
            cause = f"write 'rules: {' '.join(named)}'"
        if stray.above:
            cause += " (if this is a title, start it with #)"
        raise UserError(f"line {stray.number}: {cause}")
