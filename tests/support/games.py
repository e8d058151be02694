"""Fleets and games to test with."""

import itertools

from battleship.rules import Game, parse_square
from battleship_sim.referee.notation import build_fleet, split_ships

EVERY_OPTION = [
    plain | turn | hints
    for plain, turn, hints in itertools.product(range(8), (0, 8, 16, 32), (0, 64))
]
# The turn options go with any sea or fleet, and weapons go with none of them.
LEGAL_OPTIONS = [
    plain | kind | hints << 10
    for plain, hints in itertools.product([*range(8), *range(64, 72)], range(4))
    for kind in [512, *map(sum, itertools.product((0, 8, 16, 32), (0, 128, 256)))]
]


def fleet(words):
    return build_fleet(split_ships(words), "battleship", 0)


def squares(names):
    return [parse_square(name) for name in names.split()]


SPACED = fleet("A1-A5 C1-C4 E1-E3 G1-G3 I1-I2")
SPACED_SQUARES = squares("A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 I1 I2")
SPACED_WATER = [square for square in range(99, -1, -1) if square not in SPACED_SQUARES]


def shoot(game, volley, target=SPACED):
    game.fire(squares(volley) if isinstance(volley, str) else volley)
    answers = game.answers_from(target)
    game.answer(answers)
    return answers


def won_game(winner, shots, unhit=17):
    """Play a classic game that one seat wins in so many shots, with so many squares unhit."""
    game = Game(first=winner)
    winning = SPACED_WATER[: shots - 17] + SPACED_SQUARES
    losing = SPACED_SQUARES[: 17 - unhit] + SPACED_WATER
    for hers, his in zip(winning, losing):
        shoot(game, [hers])
        if game.winner is None:
            shoot(game, [his])
    return game
