"""`battleship arena`: counts the shots that levels and bots need, on the same fleets."""

from __future__ import annotations

from argparse import Namespace
from functools import partial
from pathlib import Path

from battleship.computer import LEVELS
from battleship.rules import RuleError
from battleship.rules.names import EDITIONS
from battleship_sim.classroom.arena import leaderboard
from battleship_sim.classroom.crew import Crew
from battleship_sim.classroom.gunnery import Job, plays_in_batches, unit_of
from battleship_sim.classroom.handins import sheets
from battleship_sim.classroom.handins.collecting import collect, tell_apart
from battleship_sim.classroom.handins.exports import is_export
from battleship_sim.classroom.scores import DEFAULT_GAMES, Score, draw_fleets
from battleship_sim.errors import UserError
from battleship_sim.programs.confined import Confined
from battleship_sim.programs.limits import GAME_SECONDS, Stopped
from battleship_sim.referee.records import build_fleet, parse_rule_words, split_ships
from battleship_sim.textfiles import read_lines

LEVEL_BATCH = 1000  # a level's games are shared out among the cores in batches
MOST_FLEET_BYTES = 50_000_000


def arena(flags: Namespace) -> None:
    """Run the games, and report them."""
    try:
        options = parse_rule_words(" ".join(flags.rules))
    except RuleError as error:
        raise UserError(f"--rules: {error}") from None
    levels, paths = sort_entrants(flags.bots)
    sheets.check_outputs([flags.csv, flags.plot], [*paths, Path(flags.fleets or "")])
    if flags.plot:
        leaderboard.check_plot(flags.plot)
    if flags.fleets:
        fleets = read_fleets(flags.fleets, options)[: flags.games]
    else:
        fleets = draw_fleets(flags.games or DEFAULT_GAMES, options, flags.seed)
    with collect(paths, outputs=[flags.csv, flags.plot]) as hand_ins:
        tell_apart(hand_ins, reserved=tuple(levels))
        bots = {hand_in.name: str(hand_in.path) for hand_in in hand_ins if hand_in.path}
        scores = compete({level: level for level in levels} | bots, fleets, options, flags.seed)
    scores += [
        Score(hand_in.name, error=hand_in.problem) for hand_in in hand_ins if not hand_in.path
    ]
    board = leaderboard.Leaderboard(scores, hand_ins, unit_of(options))
    board.show()
    if flags.csv:
        board.write_csv(flags.csv, of_a_class=any(map(is_export, paths)))
    if flags.plot:
        board.plot(flags.plot)


def sort_entrants(words: list[str]) -> tuple[list[str], list[Path]]:
    """Give the levels, and the files, folders and zips."""
    paths = [word for word in words if word.lower() not in LEVELS]
    for word in paths:
        if not (Path(word).is_file() or Path(word).is_dir()):
            raise UserError(f"{word} is not a file, a folder or a level ({', '.join(LEVELS)})")
    return [word.lower() for word in words if word.lower() in LEVELS], list(map(Path, paths))


def read_fleets(name: str, options: int) -> list[bytes]:
    """Read one fleet a line, written as in a record."""
    fleets = []
    for number, line in read_lines(name, MOST_FLEET_BYTES):
        try:
            fleets.append(build_fleet(split_ships(line.split(":")[-1]), EDITIONS[0], options))
        except ValueError as error:
            raise UserError(f"{name} line {number}: {error}") from None
    if not fleets:
        raise UserError(f"{name} has no fleets in it")
    return fleets


def compete(entrants: dict[str, str], fleets: list[bytes], options: int, seed: int) -> list[Score]:
    """Play every entrant against every fleet, on all cores."""
    scores = [Score(name) for name in entrants]
    with Crew("Games", len(scores) * len(fleets)) as crew:
        for score, entrant in zip(scores, entrants.values(), strict=True):
            batch = LEVEL_BATCH if plays_in_batches(entrant) else len(fleets)
            for first in range(0, len(fleets), batch):
                job = Job(entrant, options, seed, first, fleets[first : first + batch])
                crew.start(partial(_run, job, score, crew))
    return scores


def _run(job: Job, score: Score, crew: Crew) -> None:
    with Confined(job, crew.stop) as process:
        for _ in job.fleets:
            result = process.receive(GAME_SECONDS)
            if not isinstance(result, int):
                where = Path(job.entrant).name
                score.error = result.at(where) if isinstance(result, Stopped) else result
                return
            score.shots.append(result)
            crew.advance()
