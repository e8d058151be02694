"""The end of a game's record. The battle has no room to keep this in memory."""

from __future__ import annotations

from battleship.rules.fleet import fits, ship_squares
from battleship.rules.game import Game
from battleship.rules.log import SALT_SIZE, Log
from battleship.rules.names import square_name
from battleship.rules.waters import waters_of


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


def last_lines(log: Log, edition: str) -> list[str]:
    """Give any resignation, both fleets and the winner, of a game that is done."""
    game = log.game
    lines = [f"resigned: {2 - (game.winner or 0)}"] if game.resigned else []
    for seat, secret in enumerate(log.secrets):
        lines.append(f"fleet {seat + 1}: " + fleet_words(secret[SALT_SIZE:], edition, game.options))
    return lines + [standing(game)]
