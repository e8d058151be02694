"""A unit's process: runs boot.py and code.py, unmodified, in steps that the desk allows."""

import threading
import time
from pathlib import Path
from time import sleep as real_sleep

from battleship_sim.board.blinka import load_blinka
from battleship_sim.board.chip import Chip
from battleship_sim.board.messages import Boot, Report, Step
from battleship_sim.board.power import run
from battleship_sim.programs.gathering import warnings_for
from battleship_sim.programs.worker import Channel

STUCK_SECONDS = 2.0  # of processor time, without a look at the hardware


def serve(channel: Channel) -> None:
    """Be one unit, from power-on or a reload until the desk ends the process."""
    load_blinka()
    boot: Boot = channel.receive()
    lacks = warnings_for(boot.programs[-1], Path.cwd())
    started, warnings = False, "".join(f"# Warning: {lack}\n" for lack in lacks)

    def desk(report: Report) -> Step:
        nonlocal started, warnings
        if started:  # the desk speaks first
            report.console, warnings = warnings + report.console, ""
            channel.send(report)
        started = True
        step: Step = channel.receive()
        return step

    watched: list[Chip] = []

    def start(chip: Chip) -> None:
        if chip not in watched:
            watched.append(chip)
            threading.Thread(target=_watch, args=[chip], daemon=True).start()

    run(boot, desk, start)
    while True:
        desk(Report())


def _watch(chip: Chip) -> None:
    """Keep the desk going while the program is stuck where the chip cannot see, as in a bot."""
    looks, since = -1, 0.0
    while chip.on:
        if looks != chip.looks:
            looks, since = chip.looks, time.process_time()
        if time.process_time() - since < STUCK_SECONDS:
            real_sleep(0.1)
        elif chip.lock.acquire(timeout=0.1):
            if chip.on:
                chip.now = max(chip.now, chip.step.until)
                chip.end_step()
            chip.lock.release()
