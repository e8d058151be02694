"""Reads a game record into its parts. Whether they keep the rules is for the referee."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from battleship.rules import RuleError, check_fleet, parse_options, parse_square, place, ship_name
from battleship.rules.fleet import SHIP_LENGTHS, SHIPS
from battleship.rules.names import EDITIONS
from battleship_sim.errors import UserError
from battleship_sim.textfiles import read_lines

MOST_BYTES = 1_000_000
_LONGEST_LINE = 300

_SQUARE = r"[a-z] ?-? ?\d{1,3}"
_SHIP = re.compile(rf"[ ,;]*({_SQUARE}) ?(?:-+|to) ?({_SQUARE})(?!\d)[ ,;]*")
_SHOT = re.compile(rf"({_SQUARE})(?:[ ,-]*(miss|hit|sunk)[ ,!]*([a-z -]*))?")
_ENTRY = re.compile(r"(edition|rules|fleet ?\d+|resigned|winner|next|\d+) ?: ?(.*)")
_STANDING = re.compile(r"([12])(?:[ ,]+(\d{1,3}) ?shots?)?(?:[ ,]+(\d{1,3}) ?unhit)?")
_SHIP_WORDS = {ship_name(ship, e).lower().replace(" ", "") for ship in SHIPS for e in EDITIONS}
# What CircuitPython itself prints on the console, perhaps with the start cut off.
_CHATTER = re.compile(
    r".*(reload is o|code\.py output:|soft reboot|code done running|code stopped by auto-reload"
    r"|press any key to enter|adafruit circuitpython \d)"
)


@dataclass
class Entry:
    """A line of play. `kind` is "shot", "resigned", "winner" or "next"."""

    line: int
    kind: str
    seat: int
    details: tuple[str | None, ...] = ()


@dataclass
class Record:
    """A record's parts, with squares still as they were written."""

    edition: str = EDITIONS[0]
    options: int = 0
    fleets: dict[int, tuple[int, list[tuple[str, str]]]] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)


def read_record(name: str) -> Record:
    """Read a record, or raise UserError if the file is none."""
    record = Record()
    heading: dict[str, object] = {}
    begun = False
    for number, line in read_lines(name, MOST_BYTES):
        line = line[: _LONGEST_LINE + 1].lower()
        entry = _ENTRY.fullmatch(line)
        if _CHATTER.match(line) or (not begun and _is_title(entry)):
            continue
        try:
            if not entry or len(line) > _LONGEST_LINE:
                raise ValueError
            begun = True
            _add(record, heading, number, entry[1].replace(" ", ""), entry[2])
        except ValueError as error:
            cause = str(error) or f"not understood: {line[:40]!r}"
            raise UserError(f"line {number}: {cause}") from None
    for seat in (0, 1):
        if seat not in record.fleets:
            raise UserError(f"fleet {seat + 1} is missing")
    return record


def _is_title(entry: re.Match[str] | None) -> bool:
    """A title may start like an entry, as in "14:30 at the beach", but has no square next."""
    return not entry or (entry[1].isdigit() and entry[1] not in "12" and not _SHOT.match(entry[2]))


def _add(record: Record, heading: dict[str, object], number: int, key: str, rest: str) -> None:
    if key == "edition":
        record.edition = rest.replace(" ", "-").replace("seab", "sea-b")
        if record.edition not in EDITIONS:
            raise ValueError(f"unknown edition {rest!r}: choose " + " or ".join(EDITIONS))
        value: object = record.edition
    elif key == "rules":
        value = record.options = parse_rule_words(rest)
    elif key in ("fleet1", "fleet2"):
        seat = int(key[-1]) - 1
        if seat in record.fleets:
            raise ValueError(f"fleet {seat + 1} is given twice")
        record.fleets[seat] = (number, split_ships(rest))
        return
    elif key in ("1", "2") and (shot := _SHOT.fullmatch(rest)):
        ship = re.sub("[ -]", "", shot[3] or "")
        if ship and ship not in _SHIP_WORDS:
            raise ValueError(f"{shot[3]!r} is not the name of a ship")
        record.entries.append(Entry(number, "shot", int(key) - 1, (shot[1], shot[2], ship)))
        return
    elif key in ("resigned", "winner", "next") and (standing := _STANDING.fullmatch(rest)):
        record.entries.append(Entry(number, key, int(standing[1]) - 1, standing.groups()[1:]))
        return
    else:
        raise ValueError
    if heading.setdefault(key, value) != value:
        raise ValueError(f"this conflicts with the {key} given before")


def parse_rule_words(words: str) -> int:
    """Read options, with any spacing round their hyphens."""
    return parse_options(re.sub(" ?- ?", "-", words))


def split_ships(words: str) -> list[tuple[str, str]]:
    """Split "J1-J5 A7-A10 ..." into the two ends of each ship."""
    words = words.lower()
    if not words or _SHIP.sub("", words):
        raise ValueError("a fleet is written as the ends of its ships, like J1-J5 A7-A10 ...")
    return _SHIP.findall(words)


def build_fleet(ends: list[tuple[str, str]], edition: str, options: int) -> bytes:
    """Turn ships' ends into a fleet, or raise RuleError."""
    if len(ends) != len(SHIPS):
        raise RuleError(f"a fleet has 5 ships, not {len(ends)}")
    fleet = bytearray()
    for ship, names in enumerate(ends):
        first, last = sorted(parse_square(name.upper(), edition) for name in names)
        reach = SHIP_LENGTHS[ship] - 1
        across = last == first + reach and first // 10 == last // 10
        if not across and last != first + 10 * reach:
            written = "-".join(names).upper()
            raise RuleError(
                f"the {{ship}} is {reach + 1} squares in a line, not {written}", 0, ship
            )
        fleet.append(place(first, not across))
    check_fleet(bytes(fleet), options)
    return bytes(fleet)
