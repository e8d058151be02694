"""The arena's games: one level or bot shoots at a list of fleets."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass

from battleship.computer import LEVELS, Opponent, choose_opponent, study_habits
from battleship.computer.bot import Bot
from battleship.computer.habits import learn
from battleship.rules.fleet import check_fleet
from battleship.rules.game import true_answers
from battleship.rules.options import SALVO, WEAPONS
from battleship.rules.sea import Sea
from battleship.rules.weapons import SONAR, STRIKE, TORPEDO, Launch, reach, true_count, until_hit

LEARNER = "admiral"


@dataclass
class Job:
    """Some games for one entrant: a level, or the path of a bot's file."""

    entrant: str
    options: int
    seed: int
    first_game: int
    fleets: list[bytes]


def unit_of(options: int) -> str:
    """Say what a game's score counts. A weapon is worth using because it saves turns, not shots."""
    return "turns" if options & WEAPONS else "shots"


def plays_in_batches(entrant: str) -> bool:
    """Tell whether an entrant's fleets can be shared out among jobs, with the same scores."""
    return entrant in LEVELS and entrant != LEARNER


def count_shots(opponent: Opponent, fleet: bytes) -> int:
    """Let an opponent sink a fleet, and give its score: see `unit_of`.

    Nobody fires back, so a salvo is always a whole fleet's shots, and no weapon is ever lost.
    """
    sea = opponent.sea
    weapons = [STRIKE, TORPEDO, SONAR] if sea.options & WEAPONS else []
    most = len(sea.waters.ships) if sea.options & SALVO else 1
    turns = 0
    while sea.afloat:
        count = min(most, len(sea.waters.squares) - len(sea.shots))
        aim = next(step for step in opponent.think(count, weapons[:]) if step)
        if isinstance(aim, Launch):
            weapons.remove(aim.weapon)
            _launch(sea, aim, fleet)
        else:
            _fire(sea, aim, fleet)
        turns += 1
    return turns if sea.options & WEAPONS else len(sea.shots)


def play(job: Job) -> Iterator[int]:
    """Give each game's score. A bot's mistake is a `BotError`."""
    habits = b""
    for game, fleet in enumerate(job.fleets, job.first_game):
        random.seed(f"{job.seed} {game}")
        sea = Sea(job.options)
        if job.entrant in LEVELS:
            leanings = study_habits(job.entrant, habits, sea.options)
            yield count_shots(choose_opponent(job.entrant, sea, leanings), fleet)
        else:
            yield count_shots(Bot(sea, job.entrant), fleet)
        if job.entrant == LEARNER:
            habits = learn(habits, fleet, job.options)


def _launch(sea: Sea, aim: Launch, fleet: bytes) -> None:
    squares = reach(sea, aim.weapon, aim.square)
    if aim.weapon == SONAR:
        sea.record_sonar(squares, true_count(check_fleet(fleet), sea.shots, aim.square))
    else:
        _fire(sea, squares, fleet, stops_at_a_hit=aim.weapon == TORPEDO)


def _fire(sea: Sea, squares: list[int], fleet: bytes, stops_at_a_hit: bool = False) -> None:
    answers = true_answers(fleet, sea.options, sea.shots + bytes(squares), len(sea.shots))
    for shot, answer in enumerate(until_hit(answers) if stops_at_a_hit else answers):
        sea.record(squares[shot], answer)
