"""Referees one game of a tournament."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from battleship.rules import Game, check_fleet, random_fleet
from battleship.rules.weapons import SONAR
from battleship_sim.classroom.tournament.seat import Message
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.limits import CRASHED

Ask = Callable[[Message], Message | Fault]  # puts a message to one entrant's seat


class Shot(NamedTuple):
    """`side` is who fired: 0 or 1. `result` is the rules' own."""

    side: int
    square: int
    result: int


@dataclass
class Duel:
    """How a game went. With a `reason`, the loser's bot failed, perhaps before it had a fleet."""

    fleets: list[bytes] = field(default_factory=lambda: [b"", b""])
    shots: list[Shot] = field(default_factory=list)
    winner: int = 0
    reason: str = ""


class _ForfeitError(Exception):
    """Carries the reason why a side has lost."""


def play(seats: list[Ask], options: int, seed: str) -> Duel:
    """Play a game out. Whoever fails first loses it."""
    chance, duel = random.Random(seed), Duel()
    game = Game(options, first=chance.randrange(2))
    news: list[Message] = [{}, {}]
    side = 0
    try:
        for side in (game.turn, 1 - game.turn):
            hidden = _ask(seats[side], {"options": options, "seed": chance.getrandbits(32)})
            random.seed(chance.getrandbits(64))
            fleet = bytes(hidden["fleet"]) or random_fleet(options)
            check_fleet(fleet, options)
            duel.fleets[side] = fleet
        while game.winner is None:
            side = game.turn
            turn = {"count": game.shots_due, "weapons": game.weapons_in_hand(side)}
            aim = _ask(seats[side], turn | {"news": news[side]})
            news[side] = _answer(game, aim, duel.fleets[1 - side])
            duel.shots += [Shot(side, *shot[:2]) for shot in news[side].get("shots", ())]
        duel.winner = game.winner
    except _ForfeitError as error:
        duel.winner, duel.reason = 1 - side, str(error)
    except (ValueError, LookupError, TypeError):  # the bot has meddled with its seat
        duel.winner, duel.reason = 1 - side, CRASHED
    return duel


def _ask(seat: Ask, message: Message) -> Message:
    if isinstance(reply := seat(message), Fault):
        raise _ForfeitError(reply.told_in(reply.file))  # a file's name may be its pupil's
    return reply


def _answer(game: Game, aim: Message, fleet: bytes) -> Message:
    """Take a turn, and give all that the shooter may know of it."""
    if "launch" not in aim:
        game.fire(aim["volley"])
    else:
        game.use(*aim["launch"])
        if aim["launch"][0] == SONAR:
            sounding = game.reach(*aim["launch"]), game.armoury.count_from(fleet)
            game.armoury.answer_sonar(sounding[1])
            return {"sonar": sounding}
    volley, answers = game.volley, game.answers_from(fleet)
    game.answer(answers)
    return {"shots": [[square, *answer] for square, answer in zip(volley, answers, strict=False)]}
