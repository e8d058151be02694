import signal
import sys
from importlib import import_module
from pathlib import Path

import psutil
import pytest

from battleship_sim.programs.worker import Worker

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these imitate Windows")
ECHO = """
import os
def serve(channel):
    while True:
        channel.receive()
        channel.send(os.getpid())
"""


@pytest.fixture
def start(monkeypatch, tmp_path):
    Path("echo.py").write_text(ECHO)
    monkeypatch.setenv("PYTHONPATH", ":".join([str(tmp_path), *filter(None, sys.path)]))
    monkeypatch.syspath_prepend(tmp_path)
    return lambda: Worker(import_module("echo").serve, tmp_path)


def ask(worker):
    worker.send("who?")
    return worker.receive()


def test_a_ctrl_c_that_reaches_a_worker_does_not_end_it(start):
    worker = start()
    pid = ask(worker)
    worker.process.send_signal(signal.SIGINT)
    assert (worker.receive(0.3), ask(worker)) == (None, pid)
    worker.stop()


def test_stopping_waits_for_the_real_python_behind_a_launcher(start, monkeypatch, tmp_path):
    launcher = tmp_path / "launcher"
    launcher.write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit\n')
    launcher.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(launcher))
    worker = start()
    real = psutil.Process(ask(worker))
    assert real.pid != worker.process.pid
    worker.stop()
    try:
        held = real.memory_info().rss
    except psutil.Error:
        held = 0
    assert held == 0
