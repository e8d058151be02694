"""`battleship arena`: counts the shots that levels and bots need, on the same fleets."""

from argparse import Namespace
from collections.abc import Iterable
from functools import partial
from itertools import dropwhile, islice
from pathlib import Path
from threading import Event

from battleship.computer import LEVELS
from battleship.rules import RuleError
from battleship.rules.names import EDITIONS
from battleship_sim.classroom import gunnery
from battleship_sim.classroom.arena import leaderboard
from battleship_sim.classroom.handins import sheets
from battleship_sim.classroom.handins.collecting import collect
from battleship_sim.classroom.handins.exports import is_export
from battleship_sim.classroom.handins.pile import tell_apart
from battleship_sim.classroom.scores import Score
from battleship_sim.errors import UserError
from battleship_sim.programs import limits
from battleship_sim.programs.confined import run_confined
from battleship_sim.programs.fault import Fault
from battleship_sim.progress import on_all_cores, progress
from battleship_sim.referee.notation import build_fleet, is_a_title, parse_rule_words, split_ships
from battleship_sim.textfiles import read_lines

LEVEL_BATCH = 1000  # a level's games are shared out among the cores in batches
MOST_FLEET_BYTES = 50_000_000


def arena(flags: Namespace) -> None:
    """Run the games, and report them."""
    options = read_rules(flags.rules)
    levels, paths = sort_entrants(flags.bots)
    sheets.check_outputs([flags.csv, flags.plot], [*paths, Path(flags.fleets or "")])
    if flags.plot:
        leaderboard.check_plot(flags.plot)
    with collect(paths, [flags.csv, flags.plot]) as hand_ins:
        fleets = _fleets(flags, options)
        tell_apart(hand_ins, reserved=tuple(levels))
        bots = {hand_in.name: str(hand_in.path) for hand_in in hand_ins if not hand_in.problem}
        scores = compete({level: level for level in levels} | bots, fleets, options, flags.seed)
    scores += [Score(each.name, fault=each.problem) for each in hand_ins if each.problem]
    board = leaderboard.Leaderboard(scores, hand_ins, gunnery.unit_of(options))
    board.show()
    if flags.csv:
        board.write_csv(flags.csv, of_a_class=any(map(is_export, paths)))
    if flags.plot:
        with progress("Drawing the plot"):
            board.plot(flags.plot)


def read_rules(words: list[str]) -> int:
    """Give the options that --rules names."""
    try:
        return parse_rule_words(" ".join(words))
    except RuleError as error:
        raise UserError(f"--rules: {error}") from None


def sort_entrants(words: list[str]) -> tuple[list[str], list[Path]]:
    """Give the levels, and the files, folders and zips."""
    paths = [word for word in words if word.lower() not in LEVELS]
    for word in paths:
        if not (Path(word).is_file() or Path(word).is_dir()):
            raise UserError(f"{word} is not a file, a folder or a level ({', '.join(LEVELS)})")
    return [word.lower() for word in words if word.lower() in LEVELS], list(map(Path, paths))


def _fleets(flags: Namespace, options: int) -> list[bytes]:
    count, fleets = flags.games or gunnery.DEFAULT_GAMES, []
    source: Iterable[bytes] = gunnery.draw_fleets(count, options, flags.seed)
    if flags.fleets:
        with progress("Reading the fleets"):
            lines = read_lines(flags.fleets, MOST_FLEET_BYTES)
        rows = (row for row in lines if row[1].strip(",; "))  # a spreadsheet's may be empty
        lines = list(islice(dropwhile(lambda row: is_a_title(row[1]), rows), flags.games))
        if not lines:
            raise UserError(f"{flags.fleets} has no fleets in it, like J1-J5 A7-A10")
        count, source = len(lines), (_read_fleet(flags.fleets, *line, options) for line in lines)
    with progress("Placing the fleets", count) as advance:
        for fleet in source:
            fleets.append(fleet)
            advance(1)
    return fleets


def _read_fleet(file: str, number: int, line: str, options: int) -> bytes:
    try:
        return build_fleet(split_ships(line.split(":")[-1]), EDITIONS[0], options)
    except ValueError as error:
        raise UserError(f"{file} line {number}: {error}") from None


def compete(entrants: dict[str, str], fleets: list[bytes], options: int, seed: int) -> list[Score]:
    """Play every entrant against every fleet, on all cores."""

    def play(score: Score, job: gunnery.Job, stop: Event) -> None:
        def hear(shots: list[int]) -> None:
            score.shots.extend(shots)
            advance(len(shots))

        task = partial(gunnery.measure, job)
        result = run_confined(task, Path(job.entrant), limits.GAME, hear, stop)
        score.fault = score.fault or (result if isinstance(result, Fault) else result.fault)

    scores, jobs = [Score(name) for name in entrants], []
    for score, entrant in zip(scores, entrants.values(), strict=True):
        batch = LEVEL_BATCH if gunnery.plays_in_batches(entrant) else len(fleets)
        for first in range(0, len(fleets), batch):
            job = gunnery.Job(entrant, fleets[first : first + batch], options, seed, first)
            jobs.append(partial(play, score, job))
    with progress("Games", len(scores) * len(fleets)) as advance:
        on_all_cores(jobs)
    return scores
