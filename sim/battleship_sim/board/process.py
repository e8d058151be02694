"""A unit's process: runs boot.py and code.py, unmodified, on the simulated chip."""

from __future__ import annotations

import io
import os
import random
import sys
import traceback
from pathlib import Path

from battleship_sim.board.blinka import Reload, install, load_blinka
from battleship_sim.board.chip import Chip
from battleship_sim.board.flash import PowerCut
from battleship_sim.board.messages import Boot
from battleship_sim.textfiles import decode
from battleship_sim.worker import Channel

FOREVER_SECONDS = 3600
CONSOLE_MS_A_LETTER = 0.01


class Console(io.TextIOBase):
    """The serial console."""

    def __init__(self, chip: Chip) -> None:
        self._chip = chip

    def write(self, text: str) -> int:
        """Print some text. It takes time, so that a loop of prints does not flood the desk."""
        self._chip.report.console += text
        self._chip.spend(CONSOLE_MS_A_LETTER * len(text))
        return len(text)


def serve(channel: Channel) -> None:
    """Be one unit, from power-on or a reload until the desk ends the process."""
    load_blinka()
    boot: Boot = channel.receive()
    chip = Chip(channel, boot)
    install(chip)
    if boot.seed is not None:
        random.seed(boot.seed)
        os.urandom = random.Random(boot.seed + " urandom").randbytes
    sys.stdout = sys.stderr = Console(chip)
    try:
        for program in boot.programs:
            _run(chip, program)
    except Reload:
        chip.report.reload = True
    except PowerCut:
        chip.report.torn = True
    while True:
        chip.sleep(FOREVER_SECONDS)


def _run(chip: Chip, program: Path) -> None:
    # On a board, a program can import the files beside it. Last, so that none hides a module.
    sys.path.append(str(program.parent))
    try:
        exec(compile(decode(program.read_bytes()), str(program), "exec"), {"__name__": "__main__"})
    except SystemExit:
        pass
    except Exception as error:
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        lines = [f.lineno for f in traceback.extract_tb(frames) if f.filename == str(program)]
        line = error.lineno if isinstance(error, SyntaxError) else (lines or [1])[-1]
        cause = traceback.format_exception_only(error)[-1].strip()
        chip.report.error = f"{program.name} line {line}: {cause}"
        traceback.print_exception(type(error), error, frames)
