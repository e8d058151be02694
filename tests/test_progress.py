import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from battleship_sim import progress


def test_a_log_is_told_of_a_long_job_while_it_goes_on_and_not_of_a_quick_one(capsys, monkeypatch):
    with progress.progress("Quick", 4):
        pass
    monkeypatch.setattr(progress, "FIRST_LINE_SECONDS", 0.05)
    monkeypatch.setattr(progress, "LINE_SECONDS", 0.05)
    log, give_up = "", time.monotonic() + 30
    with progress.progress("Games", 4) as advance:
        advance(1)
        while "Games: 25% done" not in log and time.monotonic() < give_up:
            time.sleep(0.05)
            log += capsys.readouterr().err
    assert ("Games: 25% done" in log, "Quick" in log) == (True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_closing_the_terminal_leaves_no_folder_behind(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    Path("mine.py").write_text("open('begun', 'w').close()\nimport time\ntime.sleep(99)")
    command = subprocess.Popen(
        [sys.executable, "-m", "battleship_sim", "arena", "mine.py"],
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    )
    while not list(scratch.glob("*/begun")):
        assert command.poll() is None
        time.sleep(0.02)
    for _ in range(2):  # from the shell, and from the terminal itself
        command.send_signal(signal.SIGHUP)
        time.sleep(0.005)
    assert (command.wait(), list(scratch.iterdir())) == (130, [])
