"""What a unit remembers of finished games: wins, losses, best games and missions' stars."""

from __future__ import annotations

import struct

from battleship.rules.options import SMALL_SEA, TEN_SHIPS
from battleship.storage import save
from battleship.storage.journal import Journal

LEVELS = 5
SEAS = (0, SMALL_SEA, TEN_SHIPS)  # a best game is kept for each, since they take unlike shots
_MOST = 9999  # as high as a count goes, which is as wide as the OLED can show
_LAYOUT = ">4sB4s12H15s12s"


def _slot(level: int, options: int) -> int:
    return level * len(SEAS) + SEAS.index(options & (SMALL_SEA | TEN_SHIPS))


class LogBook:
    """Read it from the journal, change it, and call `save`."""

    def __init__(self, journal: Journal, record: bytes | None = None) -> None:
        """Read the journal's latest record, unless an earlier one is given."""
        self._journal = journal
        if record is None:
            record = journal.latest(save.LOG_BOOK) or b""
        size = struct.calcsize(_LAYOUT)
        record = record[1:] + bytes(size)
        fields = struct.unpack(_LAYOUT, record[:size])
        self.last_game: bytes = fields[0]  # its id, so that no game is counted twice
        self.beaten: int = fields[1]  # the best that the last game beat, or 0
        self.partner: bytes = fields[2]  # the id of the last linked unit
        counts = fields[3:-2]
        self.scores = [list(counts[at : at + 2]) for at in range(0, 2 * LEVELS, 2)]  # won, lost
        self.partner_score = list(counts[-2:])
        self._bests = bytearray(fields[-2])
        self.stars = bytearray(fields[-1])

    def best(self, level: int, options: int) -> int:
        """Give the fewest shots that have beaten a level on a sea, or 0 if none has."""
        return self._bests[_slot(level, options)]

    def note_game(self, game_id: bytes) -> bool:
        """Turn to a new game. Return False if it has been counted already."""
        if game_id == self.last_game:
            return False
        self.last_game, self.beaten = game_id, 0
        return True

    def note_shots(self, level: int, options: int, shots: int) -> None:
        """Keep a win's shots, if they are the best so far."""
        best = self.best(level, options)
        if not best or shots < best:
            self._bests[_slot(level, options)], self.beaten = shots, best

    def note_partner(self, unit: bytes, won: bool) -> None:
        """Add a linked game to the running score, which starts again with each new partner."""
        if unit != self.partner:
            self.partner, self.partner_score = unit, [0, 0]
        self.partner_score[0 if won else 1] += 1

    def clear(self) -> None:
        """Forget the scores and the best games, but not the stars."""
        self.scores = [[0, 0] for _ in range(LEVELS)]
        self.partner_score = [0, 0]
        self._bests = bytearray(len(self._bests))
        self.beaten = 0

    def save(self) -> None:
        """Write the whole book as one record, so that a power cut leaves it old or new."""
        counts = [
            min(count, _MOST) for pair in self.scores + [self.partner_score] for count in pair
        ]
        fields = [self.last_game, self.beaten, self.partner] + counts
        record = struct.pack(_LAYOUT, *fields, bytes(self._bests), bytes(self.stars))
        save.store(self._journal, save.LOG_BOOK + record)
