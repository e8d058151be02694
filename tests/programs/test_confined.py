import os
import sys
import tempfile
from functools import partial
from pathlib import Path

import psutil
import pytest

from battleship_sim.classroom.gunnery import Job, draw_fleets, measure
from battleship_sim.programs import limits
from battleship_sim.programs.confined import run_confined
from battleship_sim.programs.fault import Fault
from battleship_sim.programs.limits import Limit

BOT = "\ndef choose_shot(view):\n    return view.untried[0]\n"


def confined(source, limit=limits.GAME, games=1):
    path = Path("bot.py").absolute()
    path.write_text(source)
    return run_confined(partial(measure, Job(str(path), list(draw_fleets(games)))), path, limit)


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "time.sleep(1000)",
        "[0 for _ in iter(int, 1) if 0]",
        "exec('while True:\\n try: time.sleep(9)\\n except: pass')",
    ],
)
@pytest.mark.sampled
def test_however_a_program_takes_too_long_it_is_stopped_at_its_line(loop):
    fault = confined(f"import time\n{loop}", Limit(0.5, 0.5))
    assert fault[:3] == ("bot.py", 2, "out of time after 0.5 seconds: is there an endless loop?")


@pytest.mark.exhaustive
def test_a_bot_that_is_a_little_slow_in_every_game_is_too_slow():
    fault = confined("import time\ntime.sleep(0.1)" + BOT, Limit(1, 0.01), games=100)
    assert fault.cause == "too slow: over 0.01 seconds a game"


@pytest.mark.exhaustive
def test_one_huge_calculation_is_ended_from_outside():
    assert confined("x = 9\nx**x**x**x", Limit(0.3, 0.3)) == Fault("bot.py", None, limits.STUCK)


@pytest.mark.skipif(os.name == "nt", reason="there, a venv's own launcher is the test")
def test_behind_a_launcher_the_real_python_is_watched_and_ended(monkeypatch, tmp_path):
    launcher = tmp_path / "launcher"
    launcher.write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit\n')
    launcher.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(launcher))
    monkeypatch.setattr(limits, "PROCESS_BYTES", 80 * 2**20)
    hungry = (
        "import os, time\n"
        f"with open({str(tmp_path / 'who')!r}, 'w') as file:\n"
        "    print(os.getpid(), os.getcwd(), file=file)\n"
        "food = b'x' * 90 * 2**20\n"
        "time.sleep(60)"
    )
    assert confined(hungry) == Fault("bot.py", None, limits.OUT_OF_MEMORY)
    pid, folder = Path("who").read_text().strip().split(" ", 1)
    assert not psutil.pid_exists(int(pid))
    assert not Path(folder).exists()


def test_ctrl_c_is_left_to_the_parent():
    [shots] = confined("import signal\nsignal.raise_signal(signal.SIGINT)" + BOT).shots
    assert shots in range(17, 101)


def test_a_check_that_is_cut_short_leaves_no_folder_behind(battleship, monkeypatch, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    monkeypatch.setattr(tempfile, "tempdir", None)
    Path("mine.py").write_text("import os\nos._exit(0)")
    assert "0 of 3 tasks done" in battleship("lesson", 1, "mine.py")[1]
    assert not list(scratch.iterdir())
