"""Writes the game record on the console as play goes on. See docs/records.md.

No fleet is printed before it has been revealed: that is left to record_end.py.
"""

from __future__ import annotations

from battleship import memory
from battleship.rules.log import DONE, Log
from battleship.rules.names import ship_name, square_name
from battleship.rules.options import option_words
from battleship.rules.sea import HIT, MISS, SUNK, Answer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from battleship.rules.weapons import Use

RESULT_WORDS = {MISS: "miss", HIT: "hit", SUNK: "sunk"}
OWN_PLAYER = "# this unit is player "


def shot_words(square: int, answer: Answer, edition: str, options: int = 0) -> str:
    """Read back a shot, like "D4 sunk Cruiser"."""
    words = square_name(square, edition) + " " + RESULT_WORDS[answer.result]
    return words if answer.ship is None else words + " " + ship_name(answer.ship, edition, options)


def use_words(use: Use, edition: str) -> str:
    """Read back a weapon, like "strike E5" or "sonar E5 2"."""
    from battleship.rules.weapons import WEAPON_WORDS

    words = WEAPON_WORDS[use.weapon] + " " + square_name(use.square, edition)
    return words if use.count is None else f"{words} {use.count}"


class Recorder:
    """Prints each line of a game's record once.

    Linked units print the same record, and either may be player 1. So each notes its `own` seat.
    """

    def __init__(self, say: Callable[[str], None], edition: str) -> None:
        self._say = say
        self.edition = edition  # for the next record: one record keeps to one edition
        self._edition = edition
        self._printed = [0, 0]
        self._uses_printed = 0

    def begin(self, log: Log, own: int | None = None) -> None:
        """Open the record of a new game."""
        self._edition = self.edition
        self._printed = [0, 0]
        self._uses_printed = 0
        self._say("edition: " + self._edition)
        self._name_player(own)
        self._say("rules: " + option_words(log.game.options))

    def resume(self, log: Log, edition: str, own: int | None) -> None:
        """Carry on with a record that was begun before the power went."""
        self._edition = edition
        self._printed = [len(sea.shots) for sea in log.game.seas]
        self._uses_printed = len(log.game.uses)
        self._say("# saved game found")
        self._name_player(own)

    def _name_player(self, own: int | None) -> None:
        if own is not None:
            self._say(OWN_PLAYER + str(own + 1))

    def update(self, log: Log) -> None:
        """Print what the latest move added."""
        game, edition = log.game, self._edition
        for use in game.uses[self._uses_printed :]:
            self._say(f"{use.seat + 1}: " + use_words(use, edition))
        self._uses_printed = len(game.uses)
        for seat, sea in enumerate(game.seas):
            for shot in range(self._printed[seat], len(sea.shots)):
                words = shot_words(sea.shots[shot], sea.answer(shot), edition, game.options)
                self._say(f"{2 - seat}: {words}")
            self._printed[seat] = len(sea.shots)
        if log.due == DONE and game.winner is not None:
            from battleship.play.record_end import last_lines

            for line in last_lines(log, edition):
                self._say(line)
            memory.release(memory.RECORD_END)
