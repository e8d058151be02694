"""Starts sittings on the hurried rig, side by side, and reports on them."""

import random
import re
import textwrap
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from battleship_sim.classroom.lessons import FOLDER
from battleship_sim.deploy.bundle import drive_files
from benchmarks.sitting.afternoon import Afternoon
from benchmarks.sitting.diary import Diary, SittingError
from benchmarks.sitting.player import LostError
from benchmarks.sitting.screens import FAILURES, PATTERNS
from support.emulator import RigError, rig

HURRIED = ("--hurried", "--watch-heap")
BOTS_PAGE = Path(__file__).parents[3] / "docs" / "bots.md"
LONG_BOT_BYTES = 3000
BIG_SUPPLY_MA = 1000
LAST_LINES = 25
LINES_BEFORE = 8  # the rest are for the traceback


def sitting(flags):
    """Games in every mode, and every menu, with no power cycle."""
    return _run_all("sitting", Afternoon.sit, flags.games or 20, flags)


def tour(flags):
    """Every menu between games against the admiral, and then the wizard."""
    return _run_all("tour", Afternoon.tour, flags.games or 4, flags)


def bots():
    """Give the files for a drive's bots folder."""
    lesson5, lesson6 = ((FOLDER / number / "solution.py").read_text("utf-8") for number in "56")
    example = re.search(r"```python\n(.*?)```", BOTS_PAGE.read_text("utf-8"), re.DOTALL)[1]
    long = lesson6
    while len(long) < LONG_BOT_BYTES:  # as a keen pupil's grows, with notes and earlier tries
        long += (
            f"\n\n# Before line {long.count(chr(10))} I tried this, but it took more shots.\n"
            f"def try_{len(long)}(view):\n"
            "    return [square for square in view.untried if square % 2 == 0][0]\n"
        )
    sources = {"example": example, "lesson5": lesson5, "lesson6": lesson6, "long": long}
    return {f"bots/{name}.py": source.encode() for name, source in sources.items()}


def settings_for(panel):
    """Give settings.toml for panels of (width, height)."""
    width, height = panel
    values = {"PANEL_WIDTH": width, "PANEL_HEIGHT": height}
    if width * height > 100:
        values["SUPPLY_MA"] = max(BIG_SUPPLY_MA, 3 * width * height)
    text = drive_files(source=True)["settings.toml"].decode()
    for key, value in values.items():
        text, found = re.subn(f"(?m)^(BATTLESHIP_{key} = ).*", rf"\g<1>{value}", text)
        assert found, f"settings.toml has no BATTLESHIP_{key}"
    return text.encode()


def _run_all(name, plan, games, flags):
    """Tell whether every one passed."""
    with ThreadPoolExecutor(flags.jobs) as pool:
        runs = [pool.submit(_run, name, plan, games, flags, seed) for seed in flags.seeds]
        for run in runs:
            print(run.result()[1], flush=True)
    passed = sum(run.result()[0] for run in runs)
    print(f"{name}: {passed} of {len(runs)} passed", flush=True)
    return passed == len(runs)


def _run(name, plan, games, flags, seed):
    """Give whether it passed, and its report."""
    kind = "source" if flags.source else "compiled"
    title = "{}-{}x{}-{}-hold{}-seed{}".format(name, *flags.panel, kind, flags.hold, seed)
    keep = flags.keep and flags.keep / title
    files = {**bots(), "settings.toml": settings_for(flags.panel)}
    started, failure, figures = time.monotonic(), "", None
    with rig(2, flags.hold, files, seed, HURRIED, flags.source, keep) as units:
        diary = Diary(units)
        try:
            plan(Afternoon(units, random.Random(seed), diary, flags.panel), games)
            for unit in units.units:
                diary.catch_up(unit)
        except SittingError as error:
            failure = str(error)
        except LostError as error:
            failure = f"stuck: {error}"
        except RigError as error:
            failure, figures = str(error), {}
        if figures is None:
            figures = _figures(units, diary)
    evidence = diary.lines[-LAST_LINES:] if failure else []
    if not failure and (diary.trapped_errors or diary.printed_errors):
        failure, evidence = "it ran out of memory", _around_the_first_error(diary)
    verdict = f"FAILED, {failure}" if failure else "passed"
    lines = [f"{title}: {verdict} ({time.monotonic() - started:.0f} s)"]
    for label, figure in figures.items():
        lines += textwrap.wrap(
            figure,
            100,
            initial_indent=f"  {label:<14}",
            subsequent_indent=" " * 16,
            break_on_hyphens=False,
        )
    if keep:
        (keep / "log").write_text("\n".join(diary.lines + lines) + "\n", "utf-8")
    return not failure, "\n".join(lines + evidence)


def _figures(units, diary):
    heap, nvm = units.do("heap 1"), units.do("nvm 1")
    first, second = (len(units.do(f"heap {unit}")["memory_errors"]) for unit in units.units)
    missed = [screen for screen in PATTERNS if screen not in {*diary.screens, *FAILURES}]
    return {
        "MemoryErrors": f"{first} raised on unit 1 and {second} on unit 2; "
        f"{diary.printed_errors} printed",
        "Heap": f"least free {heap['least_free']}, narrowest widest gap {heap['least_gap']}, "
        f"after {heap['collections']} collections",
        "Games": f"{diary.games.total()}: {_counts(diary.games)}",
        "Restarts": str(diary.restarts[1]),
        "nvm erases": f"{nvm['erases']}, and at most {nvm['most_in_a_rewrite']} in one rewrite",
        "Done": _counts(diary.deeds),
        "Screens": ", ".join(sorted(diary.screens)),
        "Not seen": ", ".join(missed) or "none",
    }


def _counts(counter):
    return ", ".join(f"{name} {count}" for name, count in sorted(counter.items())) or "none"


def _around_the_first_error(diary):
    first = next(number for number, line in enumerate(diary.lines) if "MemoryError" in line)
    return diary.lines[: first + LAST_LINES - LINES_BEFORE][-LAST_LINES:]
