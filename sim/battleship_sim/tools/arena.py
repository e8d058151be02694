"""`battleship arena`: counts the shots that levels and bots need, on the same fleets."""

from __future__ import annotations

import contextlib
import os
import random
import tempfile
import threading
import time
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
from rich.console import Console
from rich.progress import Progress

from battleship.computer import LEVELS
from battleship.rules import RuleError, random_fleet
from battleship.rules.names import EDITIONS
from battleship_sim.errors import UserError
from battleship_sim.textfiles import read_lines
from battleship_sim.tools import leaderboard
from battleship_sim.tools.gunnery import GAME_SECONDS, MEMORY_MB, Job
from battleship_sim.tools.leaderboard import Score
from battleship_sim.tools.records import build_fleet, parse_rule_words, split_ships
from battleship_sim.worker import Worker, WorkerGoneError

DEFAULT_GAMES = 200
LEVEL_BATCH = 1000  # a level's games are shared out among the cores in batches
MOST_FLEET_BYTES = 50_000_000


def arena(flags: Namespace) -> None:
    """Run the games, and report them."""
    try:
        options = parse_rule_words(" ".join(flags.rules))
    except RuleError as error:
        raise UserError(f"--rules: {error}") from None
    entrants = find_entrants(flags.bots)
    leaderboard.check_outputs(flags.csv, flags.plot)
    if flags.fleets:
        fleets = read_fleets(flags.fleets, options)[: flags.games]
    else:
        fleets = draw_fleets(flags.games or DEFAULT_GAMES, options, flags.seed)
    scores = compete(entrants, fleets, options, flags.seed)
    leaderboard.show(scores)
    if flags.csv:
        leaderboard.write_csv(scores, flags.csv)
    if flags.plot:
        leaderboard.plot(scores, flags.plot)


def find_entrants(words: list[str]) -> dict[str, str]:
    """Give each entrant's name, and its level or the path of its file."""
    levels, files = [], []
    for word in words:
        path = Path(word)
        if word.lower() in LEVELS:
            levels.append(word.lower())
        elif path.is_dir():
            found = [p for p in path.rglob("*") if p.suffix.lower() == ".py" and p.is_file()]
            found = [p for p in found if not any(n[0] == "." for n in p.relative_to(path).parts)]
            if not found:
                raise UserError(f"{word} has no .py files in it")
            files += sorted(found)
        elif path.is_file():
            files.append(path)
        else:
            raise UserError(f"{word} is not a file, a folder or a level ({', '.join(LEVELS)})")
    files = list({path.resolve(): path for path in files}.values())
    names = [*levels, *(path.name for path in files)]
    bots = {p.name if names.count(p.name) == 1 else str(p.absolute()): p for p in files}
    return {level: level for level in levels} | {n: str(p.absolute()) for n, p in bots.items()}


def draw_fleets(count: int, options: int, seed: int) -> list[bytes]:
    """Draw fleets uniformly from all that are legal."""
    random.seed(seed)
    return [random_fleet(options) for _ in range(count)]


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
    """Play every entrant against every fleet, on all cores. The best score comes first."""
    scores = [Score(name) for name in entrants]
    console = Console(stderr=True)
    stop = threading.Event()
    with Progress(console=console, transient=True) as progress:
        bar = progress.add_task("Games", total=len(scores) * len(fleets))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            running = []
            for score, entrant in zip(scores, entrants.values(), strict=True):
                batch = LEVEL_BATCH if entrant in LEVELS else len(fleets)
                for first in range(0, len(fleets), batch):
                    job = Job(entrant, options, seed, first, fleets[first : first + batch])
                    running.append(
                        pool.submit(_run, job, score, stop, lambda: progress.advance(bar))
                    )
            try:
                for done, future in enumerate(running, 1):
                    future.result()
                    if not console.is_terminal:  # a log gets a line for each tenth
                        tenth = done * 10 // len(running)
                        if tenth > (done - 1) * 10 // len(running):
                            console.print(f"{tenth * 10}% done")
            finally:
                stop.set()
    return sorted(scores, key=lambda score: (score.mean or 101, score.name))


def _run(job: Job, score: Score, stop: threading.Event, count_game: Callable[[], None]) -> None:
    if stop.is_set():
        return
    # Each has a scratch folder, so files that one bot writes cannot confuse another.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        worker = Worker("battleship_sim.tools.gunnery", Path(folder))
        try:
            worker.send(job)
            for _ in job.fleets:
                result = _next_result(worker, stop, Path(job.entrant).name)
                if isinstance(result, str):
                    score.error = result
                    break
                score.shots.append(result)
                count_game()
        except WorkerGoneError:
            score.error = f"{Path(job.entrant).name}: it ended its own process, or crashed Python"
        finally:
            worker.stop()


def _next_result(worker: Worker, stop: threading.Event, name: str) -> int | str:
    """Wait for a game, watching for what a bot's own process is in no state to report."""
    give_up = time.monotonic() + 2 * GAME_SECONDS
    while time.monotonic() < give_up and not stop.is_set():
        result: int | str | None = worker.receive(0.05)
        if result is not None:
            return result
        with contextlib.suppress(psutil.Error):
            if psutil.Process(worker.process.pid).memory_info().rss > (MEMORY_MB + 100) * 2**20:
                return f"{name}: it used over {MEMORY_MB} MB of memory"
    return f"{name}: out of time, stuck in one huge calculation"
