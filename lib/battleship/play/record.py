"""Writes the game record on the console as play goes on. See docs/records.md.

No fleet is printed before it has been revealed.
"""

from __future__ import annotations

from battleship.rules.fleet import fits, ship_squares
from battleship.rules.game import Game
from battleship.rules.log import DONE, SALT_SIZE, Log
from battleship.rules.names import ship_name, square_name
from battleship.rules.options import option_words
from battleship.rules.sea import HIT, MISS, SUNK, Answer
from battleship.rules.waters import waters_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from battleship.rules.weapons import Use

RESULT_WORDS = {MISS: "miss", HIT: "hit", SUNK: "sunk"}
OWN_PLAYER = "# this unit is player "


def shot_words(
    square: int, answer: Answer, edition: str, options: int = 0, capital: bool = False
) -> str:
    """Read back a shot, like "D4 sunk Cruiser"."""
    result = RESULT_WORDS[answer.result]
    if capital:
        result = result[0].upper() + result[1:]
    words = square_name(square, edition) + " " + result
    return words if answer.ship is None else words + " " + ship_name(answer.ship, edition, options)


def use_words(use: Use, edition: str) -> str:
    """Read back a weapon, like "strike E5" or "sonar E5 2"."""
    from battleship.rules.weapons import WEAPON_WORDS

    words = WEAPON_WORDS[use.weapon] + " " + square_name(use.square, edition)
    return words if use.count is None else f"{words} {use.count}"


def fleet_words(fleet: bytes, edition: str, options: int = 0) -> str:
    """Write each ship by its two ends, like "J1-J5 A7-A10 ...", or by its only square."""
    ships = []
    for ship in waters_of(options).ships:
        squares = ship_squares(ship, fleet[ship], options)
        words = square_name(squares[0], edition)
        if not fits(ship, fleet[ship], options):
            words += "-?"
        elif len(squares) > 1:
            words += "-" + square_name(squares[-1], edition)
        ships.append(words)
    return " ".join(ships)


def standing(game: Game) -> str:
    """Give a record's last line: who has won, or who shoots next."""
    winner = game.winner
    if winner is None:
        return f"next: {game.turn + 1}"
    shots = len(game.seas[1 - winner].shots)
    return f"winner: {winner + 1}, {shots} shots, {game.seas[winner].unhit} unhit"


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
            if game.resigned:
                self._say(f"resigned: {2 - game.winner}")
            for seat, secret in enumerate(log.secrets):
                ships = fleet_words(secret[SALT_SIZE:], edition, game.options)
                self._say(f"fleet {seat + 1}: {ships}")
            self._say(standing(game))
