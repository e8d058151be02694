"""Keeps what was chosen on the unit itself: its settings, and the set-up of the next game.

Between the unit and settings.toml, the one changed last wins. A unit has no calendar, so each
setting is saved with what the file said at the time. If the file now says something else, then
the file was changed last.
"""

from __future__ import annotations

import struct

from battleship.settings.choices import CHOICES, MENU_ONLY
from battleship.settings.values import Settings
from battleship.storage.journal import FOREIGN, NEWER, OVERHEAD, Journal
from battleship.storage.save import PREFERENCES, SET_UP, copies, store

_SET_UP_LAYOUT = ">HBBB"
_LEVEL_AT = 6  # the level's name fills the rest of the record


def load(settings: Settings, journal: Journal) -> None:
    """Lay the saved choices over settings that have just come from the file."""
    record = journal.latest(PREFERENCES) or PREFERENCES
    for at in range(1, len(record) - 2, 3):
        row, chosen, in_file = record[at : at + 3]
        if row < len(CHOICES) and (row < MENU_ONLY or in_file == _position_in_file(settings, row)):
            name, values = CHOICES[row]
            if chosen < len(values):
                setattr(settings, name, _level_at(chosen) if name == "level" else values[chosen])
    set_up = journal.latest(SET_UP)
    if set_up:
        fields = struct.unpack(_SET_UP_LAYOUT, set_up[1:_LEVEL_AT])
        settings.options, settings.games, settings.scoring, settings.first = fields
        settings.level = set_up[_LEVEL_AT:].decode()


def save(settings: Settings, journal: Journal, reserve: int = 0) -> bool:
    """Save any changes. Return False if that would use bytes that a game in play may need."""
    # The set-up goes first, because the preferences of a version 1 journal may still hold it.
    if not _store_choice(journal, _set_up(settings), reserve, _set_up(Settings({}))):
        return False
    record = PREFERENCES
    for row in range(MENU_ONLY, len(CHOICES)):
        chosen = _position(row, getattr(settings, CHOICES[row][0]))
        in_file = _position_in_file(settings, row)
        if chosen != in_file:
            record += bytes([row, chosen, in_file])
    return _store_choice(journal, record, reserve, PREFERENCES)


def _store_choice(journal: Journal, record: bytes, reserve: int, usual: bytes) -> bool:
    """Save a choice if it has changed, and tell whether the journal now has it.

    `usual` is what a journal with no such record means. A choice waits, sooner than use bytes
    that are reserved for a game, or erase what another program has saved.
    """
    if record == (journal.latest(record[:1]) or usual):
        return True
    cramped = reserve and journal.free < reserve + len(copies(record)) * (len(record) + OVERHEAD)
    if cramped or journal.state in (FOREIGN, NEWER):
        return False
    store(journal, record)
    return True


def _set_up(settings: Settings) -> bytes:
    terms = (settings.options, settings.games, settings.scoring, settings.first)
    return SET_UP + struct.pack(_SET_UP_LAYOUT, *terms) + settings.level.encode()


def _level_at(position: int) -> str:
    """Name the level that a version 1 journal gave by its place among four levels and the bots."""
    from battleship.computer import LEVELS
    from battleship.computer.roster import opponent_names

    names = list(LEVELS[:4]) + opponent_names()[len(LEVELS) :]
    return names[position if position < len(names) else 0]


def _position_in_file(settings: Settings, row: int) -> int:
    name = CHOICES[row][0]
    return _position(row, settings.from_file.get(name, getattr(Settings, name)))


def _position(row: int, value: object) -> int:
    values = CHOICES[row][1]
    if isinstance(values, range):  # on a board, a range has no index()
        assert isinstance(value, int)
        return value - values[0]
    return values.index(value)
