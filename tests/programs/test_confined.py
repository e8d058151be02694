import os
import sys
import tempfile
import threading
from pathlib import Path

import psutil
import pytest

from battleship_sim.classroom.gunnery import Job
from battleship_sim.classroom.lessons import Lesson
from battleship_sim.classroom.marking import check_confined
from battleship_sim.classroom.scores import draw_fleets
from battleship_sim.programs import confined
from battleship_sim.programs.confined import Confined
from battleship_sim.programs.limits import OUT_OF_MEMORY, Stopped


def job(start):
    Path("bot.py").write_text(start + "\ndef choose_shot(view):\n    return view.untried[0]\n")
    return Job(str(Path("bot.py").absolute()), 0, 1, 0, draw_fleets(1, 0, 1))


@pytest.mark.skipif(os.name == "nt", reason="there, a venv's own launcher is the test")
def test_behind_a_launcher_the_real_python_is_watched_and_ended(monkeypatch, tmp_path):
    launcher = tmp_path / "launcher"
    launcher.write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit\n')
    launcher.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(launcher))
    monkeypatch.setattr(confined, "MOST_BYTES", 80 * 2**20)
    hungry = (
        "import os, time\n"
        f"with open({str(tmp_path / 'who')!r}, 'w') as file:\n"
        "    print(os.getpid(), os.getcwd(), file=file)\n"
        "food = b'x' * 90 * 2**20\n"
        "time.sleep(60)"
    )
    with Confined(job(hungry), threading.Event()) as process:
        assert process.receive(5) == Stopped(OUT_OF_MEMORY)
        pid, folder = Path("who").read_text().strip().split(" ", 1)
    assert not psutil.pid_exists(int(pid))
    assert not Path(folder).exists()


def test_ctrl_c_is_left_to_the_parent():
    interrupted = "import signal\nsignal.raise_signal(signal.SIGINT)"
    with Confined(job(interrupted), threading.Event()) as process:
        assert process.receive(5) in range(17, 101)


def test_a_check_that_is_cut_short_leaves_no_folder_behind(monkeypatch, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    monkeypatch.setattr(tempfile, "tempdir", None)
    Path("mine.py").write_text("import os\nos._exit(0)")
    assert not check_confined(Lesson(1), Path("mine.py"), threading.Event()).done
    assert not list(scratch.iterdir())
