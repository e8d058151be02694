"""A fleet as pupils write one: a list of ships, each of which is a list of squares."""

from collections.abc import Sequence
from typing import Any

from battleship.rules import RuleError, check_fleet, place, waters_of
from battleship.rules.waters import Waters

LONGEST_SHOWN = 40


def objection_to(ships: Any, size: int, lengths: Sequence[int] | None = None) -> str:
    """Say what is wrong with a fleet on a sea, or give "". Any `lengths` will do unless given."""
    if not _is_a_list(ships) or not all(map(_is_a_list, ships)):
        cure = "is a return missing?" if ships is None else "one looks like [[0, 1, 2], [45, 55]]"
        return f"{repr(ships)[:LONGEST_SHOWN]} is not a list of ships: {cure}"
    sea, taken = Waters(size, ()), set[int]()
    for ship in ships:
        called = f"the ship {repr(list(ship[:LONGEST_SHOWN]))[:LONGEST_SHOWN]}"
        if not ship or not all(type(square) is int for square in ship):
            return f"{called} is not a list of squares, like [45, 55]"
        if not all(map(sea.holds, ship)):
            return f"{called} goes off the {size} by {size} grid"
        first, squares = min(ship), sorted(ship)
        across = squares == list(range(first, first + len(ship)))
        if across and first // 10 != squares[-1] // 10:
            return f"{called} goes off the right of the grid, and on to the next row"
        if not across and squares != list(range(first, first + 10 * len(ship), 10)):
            return f"{called} is not a straight line: count in 1s across, or in 10s if upright"
        if shared := taken.intersection(ship):
            return f"two ships are on square {min(shared)}"
        taken.update(ship)
    found = sorted(map(len, ships), reverse=True)
    if lengths is not None and found != sorted(lengths, reverse=True):
        return f"the ships' lengths are {found}, and should be {list(lengths)}"
    return ""


def _is_a_list(value: object) -> bool:
    return isinstance(value, list | tuple | range)


def fleet_of(ships: Any, options: int) -> bytes:
    """Give a fleet as the rules know it, or raise a RuleError that says what is wrong."""
    waters = waters_of(options)
    if problem := objection_to(ships, waters.size, waters.lengths):
        raise RuleError(problem)
    longest_first = sorted(ships, key=len, reverse=True)
    fleet = bytes(place(min(ship), max(ship) - min(ship) >= 10) for ship in longest_first)
    check_fleet(fleet, options)
    return fleet
