"""Runs programs on the simulated board in this process, with no thread, and cleans up after.

outputs = Outputs()

def host(report):
    outputs.take(report)
    return Step(report.now + 10) if report.now < 1000 else None

run(Boot([Path("blink.py")]), host)
"""

from __future__ import annotations

import builtins
import io
import os
import random
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import ModuleType

from battleship_sim.board.blinka import Reload, RunReason, install, load_blinka
from battleship_sim.board.chip import Chip, Host, SwitchOff
from battleship_sim.board.flash import PowerCut
from battleship_sim.board.messages import Boot, Report, Step
from battleship_sim.board.patches import Patches
from battleship_sim.errors import UserError
from battleship_sim.programs.loading import LOOP_HOOK, DriveFinder, compile_program

CONSOLE_MS_A_LETTER = 0.01
RELOAD_MS = 20  # far less than on a board, but the press that caused it has stopped chattering
_FRESH = {"battleship", "neopixel", "adafruit_ticks"}  # they keep state, or hold on to one chip


class Console(io.TextIOBase):
    """The serial console."""

    def __init__(self, chip: Chip) -> None:
        self._chip = chip

    def write(self, text: str) -> int:
        """Print some text. It takes time, so that a loop of prints does not flood the host."""
        self._chip.report.console += text
        self._chip.spend(CONSOLE_MS_A_LETTER * len(text))
        return len(text)


def run(boot: Boot, host: Host, on_start: Callable[[Chip], None] | None = None) -> None:
    """Run one unit until its programs end or it is switched off. One that reloads is run again.

    `host` is called with an empty report before the programs start, and then whenever the step
    that it gave is used up. It gives the next step, or None to switch off. If the programs end
    by themselves, it gets a last report with `ended` set. While it runs, `time` and `print` are
    the desktop's own. What it raises ends the programs, and is raised again from here.
    """
    load_blinka()
    patches, ours = Patches(), threading.get_ident()

    def outside(report: Report) -> Step | None:
        if threading.get_ident() != ours:  # the program is still running, and needs its patches
            return host(report)
        with patches.lifted():
            return host(report)

    chip = Chip(boot, outside)
    reason: RunReason | None = RunReason.AUTO_RELOAD if boot.uptime else RunReason.STARTUP
    reloads = 0
    while reason:
        with ExitStack() as cleanup:
            cleanup.enter_context(_on_the_drive(boot))
            cleanup.callback(random.setstate, random.getstate())
            cleanup.callback(patches.undo)
            install(chip, patches, Path.cwd(), reason)
            console = Console(chip)
            patches.replace(vars(sys), stdout=console, stderr=console, stdin=io.StringIO())
            patches.replace(vars(builtins), **{LOOP_HOOK: chip.loop_passed})
            seed = boot.seed and boot.seed + "+" * reloads
            random.seed(os.urandom(16) if seed is None else seed)
            if seed is not None:
                patches.replace(vars(os), urandom=random.Random(seed + " urandom").randbytes)
            if on_start and not reloads:
                on_start(chip)
            reason = _run_programs(chip, boot.programs, again=reloads > 0)
        reloads += 1
    if chip.host_error:
        raise chip.host_error


@contextmanager
def _on_the_drive(boot: Boot) -> Iterator[None]:
    """Work in the drive's folder, with a copy of the firmware that no other program has used."""
    beside = [program.parent for program in boot.programs[-1:]]
    folders = [folder.resolve() for folder in (*beside, boot.drive or Path())]
    finder = DriveFinder([place for folder in folders for place in (folder, folder / "lib")])
    before = Path.cwd()
    os.chdir(folders[-1])
    ours = _take_modules(_FRESH)
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        _take_modules(_FRESH | finder.found)
        sys.modules.update(ours)
        os.chdir(before)


def _take_modules(packages: set[str]) -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] in packages]
    return {name: sys.modules.pop(name) for name in names}


def _run_programs(chip: Chip, programs: list[Path], again: bool) -> RunReason | None:
    """Run the programs, or `again` just the last. If it asks to be run once more, say how."""
    try:
        try:
            if again:
                chip.spend(RELOAD_MS)
            else:
                chip.end_step()
            for program in programs[-1:] if again else programs:
                _run_program(chip, program)
        except Reload as reload:
            chip.reset()
            chip.report.pitch = 0
            return reload.reason
        except PowerCut:
            chip.report.torn = True
        chip.finish()
    except SwitchOff:
        pass
    return None


def _run_program(chip: Chip, program: Path) -> None:
    try:
        exec(compile_program(program), {"__name__": "__main__", "__file__": program.name})
    except SystemExit:
        pass
    except Exception as error:
        _report_crash(chip, program, error)


def _report_crash(chip: Chip, program: Path, error: Exception) -> None:
    """Print a traceback that leaves out the inside of the chip, as a board's does."""
    crash = traceback.TracebackException.from_exception(error)
    lines = [frame.lineno for frame in crash.stack if frame.filename == str(program)]
    line = (lines[-1] if lines else getattr(error, "lineno", None)) or 1
    cause = str(error) if isinstance(error, UserError) else [*crash.format_exception_only()][-1]
    chip.report.error, chip.report.error_line = f"{program.name} line {line}: {cause.strip()}", line
    here = Path(__file__).parent
    crash.stack[:] = [
        frame for frame in crash.stack if lines and Path(frame.filename).parent != here
    ]
    chip.report.console += "".join(crash.format())
