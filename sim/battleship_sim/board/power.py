"""Runs programs on the simulated board in this process, with no thread, and cleans up after.

outputs = Outputs()

def host(report):
    outputs.take(report)
    return Step(report.now + 10) if report.now < 1000 else None

run(Boot([Path("blink.py")]), host)
"""

import builtins
import io
import os
import random
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from battleship_sim import firmware
from battleship_sim.board.blinka import Reload, RunReason, install, load_blinka
from battleship_sim.board.chip import Chip, Host, SwitchOff
from battleship_sim.board.flash import PowerCut
from battleship_sim.board.messages import Boot, Report, Step
from battleship_sim.programs.diagnosis import diagnose
from battleship_sim.programs.loading import LOOP_HOOK, compile_program, surroundings
from battleship_sim.programs.patches import Patches

Variables = Callable[[], dict[str, Any]]
CONSOLE_MS_A_LETTER = 0.01
RELOAD_MS = 20  # far less than on a board, but the press that caused it has stopped chattering
_FRESH = {"battleship", "neopixel", "adafruit_ticks"}  # they keep state, or hold on to one chip


class Console(io.TextIOBase):
    """The serial console. As on a board, it names a file by its place on the drive."""

    def __init__(self, chip: Chip, folders: list[Path]) -> None:
        self._chip = chip
        tops = {*folders, firmware.LIBRARY.parent}
        self._tops = sorted((f"{top}{os.sep}" for top in tops if top.name), key=len, reverse=True)

    def shorten(self, text: str) -> str:
        """Leave out where the drive is on this computer."""
        for top in self._tops:
            text = text.replace(top, "")
        return text

    def write(self, text: str) -> int:
        """Print some text. It takes time, so that a loop of prints does not flood the host."""
        text = self.shorten(text)
        self._chip.report.console += text
        self._chip.spend(CONSOLE_MS_A_LETTER * len(text))
        self._chip.on_output()
        return len(text)


def run(
    boot: Boot,
    host: Host,
    on_start: Callable[[Chip], None] | None = None,
    variables: Variables = dict,
) -> None:
    """Run one unit until its programs end or it is switched off. One that reloads is run again.

    `host` is called with an empty report before the programs start, and then whenever the step
    that it gave is used up. It gives the next step, or None to switch off. If the programs end
    by themselves, it gets a last report with `ended` set. While it runs, `time` and `print` are
    the desktop's own. What it raises ends the programs, and is raised again from here.

    `on_start` is called each time that they are about to start, or to start again. `variables`
    makes the dictionary that holds a program's own.
    """
    load_blinka()
    patches, ours = Patches(), threading.get_ident()

    def outside(report: Report) -> Step | None:
        if threading.get_ident() != ours:  # the program is still running, and needs its patches
            return host(report)
        with patches.lifted():
            return host(report)

    chip = Chip(boot, outside)
    folders = [boot.programs[-1].parent, (boot.drive or Path()).resolve()]
    reason: RunReason | None = RunReason.AUTO_RELOAD if boot.uptime else RunReason.STARTUP
    reloads = 0
    while reason:
        with ExitStack() as cleanup:
            cleanup.enter_context(surroundings(folders, _FRESH))
            cleanup.callback(os.chdir, Path.cwd())
            os.chdir(folders[-1])
            cleanup.callback(random.setstate, random.getstate())
            cleanup.callback(patches.undo)
            install(chip, patches, Path.cwd(), reason)
            console = Console(chip, folders)
            patches.replace(vars(sys), stdout=console, stderr=console, stdin=io.StringIO())
            patches.replace(vars(builtins), **{LOOP_HOOK: chip.loop_passed})
            seed = boot.seed and boot.seed + "+" * reloads
            random.seed(os.urandom(16) if seed is None else seed)
            if seed is not None:
                patches.replace(vars(os), urandom=random.Random(seed + " urandom").randbytes)
            if on_start:
                on_start(chip)
            reason = _run_programs(chip, console, boot.programs, variables, again=reloads > 0)
        reloads += 1
    if chip.host_error:
        raise chip.host_error


def _run_programs(
    chip: Chip, console: Console, programs: list[Path], variables: Variables, again: bool
) -> RunReason | None:
    """Run the programs, or `again` just the last. If it asks to be run once more, say how."""
    try:
        try:
            if again:
                chip.spend(RELOAD_MS)
            else:
                chip.end_step()
            for program in programs[-1:] if again else programs:
                last_words = console.shorten(_run_program(chip, program, variables()))
                chip.report.console += last_words
        except Reload as reload:
            hard = reload.reason is RunReason.STARTUP
            chip.reset(frozenset() if hard else chip.displayed & chip.claimed)
            chip.report.pitch = 0
            return reload.reason
        except PowerCut:
            chip.report.torn = True
        chip.finish()
    except SwitchOff:
        pass
    return None


def _run_program(chip: Chip, program: Path, variables: dict[str, Any]) -> str:
    """Give the program's last words: its traceback, or what it gave to `sys.exit`."""
    variables.update(__name__="__main__", __file__=program.name)
    try:
        exec(compile_program(program), variables)
    except SystemExit as stop:
        return "" if isinstance(stop.code, int | None) else f"{stop.code}\n"
    except Exception as error:
        chip.report.fault = diagnose(error, program)
        advice = vars(error).get("advice")
        return _traceback(error, program) + (f"# {advice}\n" if advice else "")
    return ""


def _traceback(error: Exception, program: Path) -> str:
    """Give a traceback with only the files of whoever wrote the program."""
    tops = [program.parent, Path.cwd()]
    if program.parent == firmware.ROOT:
        tops.append(firmware.LIBRARY)
    # A program may lie above the simulator or its Python, as in a home folder.
    inside = (Path(__file__).parents[1], Path(sys.prefix, "lib"), firmware.LIBRARY)

    def is_theirs(file: Path) -> bool:
        nearest = next((folder for folder in file.parents if folder in (*tops, *inside)), None)
        return nearest in tops

    crashes = [traceback.TracebackException.from_exception(error)]
    for crash in crashes:  # which grows
        crash.stack[:] = [frame for frame in crash.stack if is_theirs(Path(frame.filename))]
        crashes += filter(None, (crash.__cause__, crash.__context__))
    return "".join(crashes[0].format())
