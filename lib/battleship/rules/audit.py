"""The check after a game: was each fleet legal, left in place, and answered for truthfully?"""

from __future__ import annotations

from battleship.rules.fleet import check_fleet
from battleship.rules.game import true_answers
from battleship.rules.log import SALT_SIZE, Log
from battleship.rules.names import RuleError
from battleship.rules.sea import HIT, MISS, SUNK, answer_code

_TRUTHS = {MISS: "a miss", HIT: "a hit on the {ship}", SUNK: "the end of the {ship}"}


def audit(log: Log, seat: int) -> None:
    """Raise RuleError if a seat cheated. It must have revealed its fleet."""
    secret = log.secrets[seat]
    fleet = secret[SALT_SIZE:]
    sea = log.game.seas[seat]
    chart = check_fleet(fleet, sea.options)
    for shot, truth in enumerate(true_answers(fleet, sea.options, sea.shots)):
        square = sea.shots[shot]
        if answer_code(truth) != answer_code(sea.answer(shot)):
            ship = max(0, chart[square] - 1)
            raise RuleError("{square} was really " + _TRUTHS[truth.result], square, ship)
        if truth.placement is not None and sea.wrecks[truth.ship] != [truth.placement]:
            raise RuleError("the wreck at {square} was false", square)
    if log.seal(seat, secret) != log.commits[seat]:
        # The answers fit the fleet that was shown, and a hash cannot say which ship moved.
        raise RuleError("a ship was moved after the start")
