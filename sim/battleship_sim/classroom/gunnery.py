"""Measures a level or a bot, which shoots at a list of fleets."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from battleship.computer import LEVELS, Opponent, choose_opponent, study_habits
from battleship.computer.habits import learn
from battleship.rules import random_fleet
from battleship.rules.fleet import check_fleet
from battleship.rules.game import true_answers
from battleship.rules.options import SALVO, WEAPONS
from battleship.rules.sea import Sea
from battleship.rules.weapons import SONAR, STRIKE, TORPEDO, Launch, reach, true_count, until_hit
from battleship_sim.classroom.scores import Score
from battleship_sim.programs.bots import bot_from
from battleship_sim.programs.fault import Fault, ProgramError
from battleship_sim.programs.thoughts import Thought

DEFAULT_GAMES = 200
DEFAULT_SEED = 1
LEARNER = "admiral"
TRIAL_FLEETS = 20


def draw_fleets(count: int, options: int = 0, seed: int = DEFAULT_SEED) -> Iterator[bytes]:
    """Draw fleets uniformly from all that are legal."""
    random.seed(seed)
    return (random_fleet(options) for _ in range(count))


@dataclass
class Film:
    """A bot's game, as far as it has got."""

    fleet: bytes = b""
    thoughts: list[Thought] = field(default_factory=list)


@dataclass
class Job:
    """Some games for one entrant: a level, or the path of a bot's file."""

    entrant: str
    fleets: list[bytes] = field(default_factory=lambda: list(draw_fleets(DEFAULT_GAMES)))
    options: int = 0
    seed: int = DEFAULT_SEED
    first_game: int = 0
    film: Film = field(default_factory=Film)  # of a bot's latest game, even if that is cut short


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


def measure(
    job: Job,
    tell: Callable[[list[int]], None] = lambda _scores: None,
    enough: Callable[[list[int]], bool] = lambda _scores: False,
) -> Score:
    """Play a job's games until they are `enough`. `tell` gets [], and then each game's [score]."""
    score = Score(Path(job.entrant).name)
    tell([])
    try:
        for shots in _play(job):
            score.shots.append(shots)
            tell([shots])
            if enough(score.shots):
                break
    except ProgramError as error:
        score.fault = error.fault
    return score


def trial_fleets(path: Path) -> list[Fault]:
    """Warn if the fleet that a bot hides would lose it a game of the tournament."""
    try:
        for trial in range(TRIAL_FLEETS):
            random.seed(trial)
            with bot_from(path, Sea(0)) as bot:
                if not bot.hide():
                    break
    except ProgramError as error:
        return [error.fault._replace(cause=f"this would lose a tournament: {error.fault.cause}")]
    return []


def _play(job: Job) -> Iterator[int]:
    habits = b""
    for game, fleet in enumerate(job.fleets, job.first_game):
        random.seed(f"{job.seed} {game}")
        sea = Sea(job.options)
        if job.entrant in LEVELS:
            leanings = study_habits(job.entrant, habits, sea.options)
            yield count_shots(choose_opponent(job.entrant, sea, leanings), fleet)
        else:
            job.film = Film(fleet)
            with bot_from(Path(job.entrant), sea, job.film.thoughts) as bot:
                shots = count_shots(bot, fleet)
            yield shots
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
